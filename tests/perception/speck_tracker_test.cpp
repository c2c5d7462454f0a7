#include "perception/tracking/speck_tracker.h"
#include "tests/support/test.h"

#include <random>

using namespace stakeout;
using namespace stakeout::perception;

namespace {

constexpr int speckLooks = 30;

/// `specksAt(look)` gives each look's specks, at 1.5 looks a second.
template <typename SpecksAt>
std::vector<Tracklet> peopleAmong(const SpecksAt& specksAt, const std::vector<Tracklet>& vehicles = {}) {
    SpeckTracker tracker;
    for (int look = 0; look < speckLooks; ++look) {
        tracker.observe(specksAt(look), Frame(look), Seconds(look / 1.5));
    }
    return tracker.finish(Frame(speckLooks), vehicles, 7);
}

} // namespace

class SpeckTrackerTest : public QObject {
    Q_OBJECT

private slots:
    void twoWhoCrossAmongNoiseKeepTheirTracks() {
        std::mt19937 random(1);
        const std::vector<Tracklet> people = peopleAmong([&](int look) {
            std::vector<Box> specks(100);
            std::ranges::generate(specks, [&] { return Box{double(random() % 800), double(random() % 600), 2, 2}; });
            specks.push_back({160, 255.0 + 3 * look, 3, 3});
            if (look % 7 != 3) {
                specks.push_back({100.0 + 4 * look, 300, 3, 3});
            }
            return specks;
        });
        QCOMPARE(people.size(), 2U);
        for (const Tracklet& person : people) {
            QCOMPARE(person.likeliestClass(), "person");
            QCOMPARE(person.span(), (FrameSpan{Frame(0), Frame(speckLooks - 1)}));
            const Box first = person.boxes.front().box;
            const Box last = person.boxes.back().box;
            QVERIFY(first.x == last.x || first.y == last.y);
        }
        QCOMPARE(people.front().name, "7");
    }

    void aWalkIsContinuedIntoTheCarThatHidesItsEnd() {
        const Box parked{200, 298, 14, 7};
        const Tracklet car{.boxes = {{.frame = Frame(0), .box = parked}, {.frame = Frame(speckLooks), .box = parked}}};
        const auto specksAt = [](int look) {
            return std::vector<Box>(look >= 5 && look <= 20 ? 1 : 0, {116.0 + 4 * look, 300, 3, 3});
        };
        QCOMPARE(peopleAmong(specksAt).at(0).span(), (FrameSpan{Frame(5), Frame(20)}));
        QCOMPARE(peopleAmong(specksAt, {car}).at(0).span(), (FrameSpan{Frame(5), Frame(21)}));
    }

    void whatFlickersSwaysOrDrivesIsNobody() {
        const auto specksAt = [](int look) {
            return std::vector<Box>{{50, 50, 3, 3}, {200.0 + 6 * (look % 2), 50, 3, 3}, {20.0 + 22 * look, 200, 4, 4}};
        };
        QVERIFY(peopleAmong(specksAt).empty());
    }
};

STAKEOUT_TEST(SpeckTrackerTest)
#include "speck_tracker_test.moc"

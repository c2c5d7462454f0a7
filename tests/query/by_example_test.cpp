#include "query/by_example.h"
#include "query/sentence.h"
#include "query/validation.h"
#include "search/search.h"
#include "synthetic/generator.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "vocabulary/vocabulary.h"

#include <random>

using namespace stakeout;
using namespace stakeout::query;

class ByExampleTest : public QObject {
    Q_OBJECT

    const vocabulary::Vocabulary m_shipped = vocabulary::Vocabulary::fromJson(vocabulary::shippedWeights());

    /// The tracks that lie mostly inside an event's box at some time during it.
    static std::vector<Tracklet> actorsOf(const Event& event, const TrackedVideo& tracked) {
        std::vector<Tracklet> actors;
        for (const Tracklet& tracklet : tracked.tracklets) {
            int during = 0;
            int inside = 0;
            for (const TrackBox& seen : tracklet.boxes) {
                if (event.volume.span.contains(seen.frame)) {
                    ++during;
                    inside += int(overlapArea(seen.box, event.volume.box) > 0.95 * seen.box.area());
                }
            }
            if (during > 0 && inside == during) {
                actors.push_back(tracklet);
            }
        }
        return actors;
    }

private slots:
    void anExampleSaysWhatHappened_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("person-mount") << "disappearing.*near";
        QTest::newRow("person-dismount") << " appearing.*near";
        QTest::newRow("car-stops") << "stopping";
        QTest::newRow("u-turn") << "turning around";
        QTest::newRow("meeting") << "stationary and near person 2 for at least";
        QTest::newRow("car-following") << "following vehicle";
    }

    void anExampleSaysWhatHappened() {
        QFETCH(QString, expected);
        const QString activity = QTest::currentDataTag();
        const synthetic::GeneratedScene scene = synthetic::generateScene(
            {.activities = {activity}, .repeats = 1, .lookAlikeRepeats = 0, .passersByPerMinute = 0, .parkedCars = 0});
        const Event& event = *std::ranges::find(scene.events, activity, &Event::activity);
        const Frame middle = event.volume.span.first + event.volume.span.count() / 2;
        const QString told =
            sentenceOf(queryFromExample(actorsOf(event, scene.tracked), scene.tracked.video, middle, m_shipped));
        QVERIFY2(told.contains(QRegularExpression(expected)), qPrintable(told));
    }

    void anExampleFindsItsOwnMoment() {
        const synthetic::GeneratedScene scene = synthetic::generateScene({.repeats = 1, .lookAlikeRepeats = 0});
        const IndexedTracks indexed({scene.tracked});
        int tried = 0;
        QStringList missed;
        for (const Event& event : scene.events) {
            const std::vector<Tracklet> actors = actorsOf(event, scene.tracked);
            if (actors.empty() || actors.size() > 3) {
                continue;
            }
            const Frame middle = event.volume.span.first + event.volume.span.count() / 2;
            const Query query = queryFromExample(actors, scene.tracked.video, middle, m_shipped);
            const FrameSpan around{middle - int(12 * scene.tracked.video.fps),
                                   middle + int(12 * scene.tracked.video.fps)};
            const auto isOwnMoment = [&](const Return& found) {
                return found.score > 0.01 && found.volume.span.overlaps(around) &&
                       std::ranges::find_first_of(found.nodes, actors, {}, &NodeMatch::track, &Tracklet::name) !=
                           found.nodes.end();
            };
            ++tried;
            if (std::ranges::none_of(search::search(*indexed.index, query, {.top = 500}).returns, isOwnMoment)) {
                missed << event.activity + ": " + sentenceOf(query);
            }
        }
        QVERIFY(tried > 20);
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join('\n')));
    }

    void anyTracksMakeAValidGraph() {
        const TrackedVideo tracked = synthetic::generateScene({.repeats = 1, .lookAlikeRepeats = 0}).tracked;
        std::mt19937 random(3);
        for (int round = 0; round < 100; ++round) {
            const auto first =
                tracked.tracklets.begin() + int(random() % (tracked.tracklets.size() - maxExampleTracks));
            const std::vector<Tracklet> picked(first, first + 1 + int(random() % maxExampleTracks));
            const Frame frame = first->boxes[random() % first->boxes.size()].frame;
            QCOMPARE(errorOf([&] { requireValid(queryFromExample(picked, tracked.video, frame, m_shipped)); }), "");
        }
        QVERIFY(errorOf([&] { queryFromExample({}, tracked.video, Frame(0), m_shipped); }).contains("pick the tracks"));
    }
};

STAKEOUT_TEST(ByExampleTest)
#include "by_example_test.moc"

#include "scene/error.h"
#include "synthetic/transforms.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::synthetic;

namespace {

qsizetype countOf(const GeneratedScene& scene, const QString& activity) {
    return std::ranges::count(scene.events, activity, &Event::activity);
}

std::size_t boxCount(const TrackedVideo& tracked) {
    std::size_t count = 0;
    for (const Tracklet& tracklet : tracked.tracklets) {
        count += tracklet.boxes.size();
    }
    return count;
}

bool nearBorder(const Box& box, const Video& video) {
    return box.x < box.w || box.y < box.h || box.right() + box.w > video.width || box.bottom() + box.h > video.height;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void playsEachActivityAndLookAlikesHoldNone_data() {
        QTest::addColumn<QString>("activity");
        for (const QString& activity : scriptedActivities()) {
            QTest::newRow(qPrintable(activity)) << activity;
        }
    }
    void playsEachActivityAndLookAlikesHoldNone() {
        QFETCH(QString, activity);
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            QVERIFY(countOf(generateScene({.seed = seed, .activities = {activity}, .repeats = 2}), activity) >= 2);
        }
        // A car that pulls in may turn, and anyone may walk past it.
        if (activity != "person-at-vehicle") {
            QCOMPARE(countOf(generateScene({.activities = {activity}, .repeats = 0}), activity), 0);
        }
    }

    void isRepeatable() {
        const SceneOptions options{.seed = 7, .activities = {"pick-up", "meeting"}};
        QVERIFY(generateScene(options).tracked.tracklets == generateScene(options).tracked.tracklets);
        QVERIFY(generateScene(options).events != generateScene({.seed = 8, .activities = options.activities}).events);
        QVERIFY_THROWS_EXCEPTION(Error, generateScene({.activities = {"juggling"}}));
    }

    void tracksBeginAndEndAtTheBorder() {
        const TrackedVideo tracked = generateScene({.activities = {"meeting", "u-turn", "hand-over"}}).tracked;
        for (const Tracklet& tracklet : tracked.tracklets) {
            QVERIFY(tracklet.span().first.value == 0 || nearBorder(tracklet.boxes.front().box, tracked.video));
            QVERIFY(tracked.video.frames - tracklet.span().last.value < tracked.video.fps ||
                    nearBorder(tracklet.boxes.back().box, tracked.video));
        }
    }

    void aPickUpHoldsItsLesserEvents() {
        const GeneratedScene scene = generateScene({.activities = {"pick-up"}, .repeats = 1, .lookAlikeRepeats = 0});
        for (const char* activity : {"car-stops", "person-mount", "car-starts", "person-at-vehicle"}) {
            QVERIFY2(countOf(scene, activity) >= 1, activity);
        }
    }

    void junctionsAndCarParksHoldWhatWasAskedFor() {
        QCOMPARE(countOf(generateJunction({.crashes = 4}), "accident"), 4);
        const GeneratedScene park = generateCarPark({.duration = Seconds(600), .parkedCars = 200, .boxesPerSecond = 1});
        QCOMPARE(std::ranges::count(park.tracked.tracklets, 600U, [](const Tracklet& t) { return t.boxes.size(); }),
                 200);
        QVERIFY(park.events.size() >= 10);
    }

    void noiseBreaksTracksAndKnowsTheirIdentities() {
        const TrackedVideo clean = generateScene({.activities = {"meeting"}, .parkedCars = 0}).tracked;
        QVERIFY(withTrackerNoise(clean, 0).tracked.tracklets == clean.tracklets);
        const NoisyTracks noisy = withTrackerNoise(clean);
        QVERIFY(noisy.tracked.tracklets.size() > 3 * clean.tracklets.size());
        const double kept = double(boxCount(noisy.tracked)) / double(boxCount(clean));
        QVERIFY2(kept > 0.75 && kept < 0.9, qPrintable(QString::number(kept)));
        QVERIFY(std::ranges::any_of(noisy.identities, [](const auto& identity) { return !identity; }));
        for (std::size_t i = 0; i < noisy.identities.size(); ++i) {
            const TrackBox& box = noisy.tracked.tracklets[i].boxes.front();
            QVERIFY(!noisy.identities[i] ||
                    intersectionOverUnion(box.box, *clean.tracklets[*noisy.identities[i]].boxAt(box.frame)) > 0.3);
        }
    }

    void cutFilesFormOneRecording() {
        const GeneratedScene scene = generateScene({.activities = {"loitering"}});
        std::vector<Video> videos;
        std::size_t boxes = 0;
        for (const TrackedVideo& file : cutIntoFiles(scene.tracked, Seconds(60))) {
            videos.push_back(file.video);
            boxes += boxCount(file);
        }
        QVERIFY(videos.size() > 2);
        QCOMPARE(recordingsOf(videos).size(), 1U);
        QCOMPARE(boxes, boxCount(scene.tracked));
        for (const Event& event : cutIntoFiles(scene.events, scene.tracked.video, Seconds(60))) {
            QVERIFY(event.volume.span.last.value < std::ranges::find(videos, event.volume.video, &Video::name)->frames);
        }
    }

    void rateAndScaleKeepTimeAndPlace() {
        const TrackedVideo tracked = generateScene({.activities = {"u-turn"}, .camera = {.fps = 30}}).tracked;
        const TrackedVideo changed = rescaled(atFrameRate(tracked, 10), 0.5);
        const TrackBox& before = tracked.tracklets.back().boxes.back();
        const TrackBox& after = changed.tracklets.back().boxes.back();
        QCOMPARE(after.frame.value * 3, before.frame.value);
        QCOMPARE(after.box.x * 2, before.box.x);
    }
};

STAKEOUT_TEST(GeneratorTest)
#include "generator_test.moc"

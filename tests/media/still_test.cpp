#include "media/frame_renderer.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::media;

namespace {

/// Two people stand together for 100 frames. From frame 40 to 60 the second is `away` pixels further off.
Frame stillOfEncounter(double away) {
    std::vector<Tracklet> tracklets{{.name = "a", .classes = {{"person", 1}}},
                                    {.name = "b", .classes = {{"person", 1}}}};
    for (Frame frame(0); frame < Frame(100); ++frame) {
        const bool hasLapsed = FrameSpan{Frame(40), Frame(60)}.contains(frame);
        tracklets[0].boxes.push_back({.frame = frame, .box = {100, 100, 40, 100}});
        tracklets[1].boxes.push_back({.frame = frame, .box = {150 + (hasLapsed ? away : 0), 100, 40, 100}});
    }
    Return found{.volume = {"yard", {Frame(0), Frame(99)}, {100, 100, 90 + away, 100}}};
    for (const Tracklet& tracklet : tracklets) {
        found.nodes.push_back(
            {.video = "yard", .track = tracklet.name, .frame = Frame(10), .box = tracklet.boxes[10].box});
    }
    const Video video{.name = "yard", .fps = 10, .width = 1280, .height = 720, .frames = 100};
    FrameRenderer renderer(std::make_shared<RecordingTimeline>(std::vector{video}),
                           [&](VideoId, FrameSpan) { return tracklets; });
    return renderer.representativeFrame(found);
}

} // namespace

class StillTest : public QObject {
    Q_OBJECT

private slots:
    void anEncountersStillShowsThemTogether() {
        QCOMPARE(stillOfEncounter(10), Frame(50));
        QCOMPARE(stillOfEncounter(400), Frame(10));
    }
};

STAKEOUT_TEST(StillTest)
#include "still_test.moc"

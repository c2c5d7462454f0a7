#include "scene/video.h"
#include "scene/volume.h"
#include "tests/support/test.h"

using namespace stakeout;

class SceneTest : public QObject {
    Q_OBJECT

    static Video clip(const QString& name, const QString& camera, int startSecond) {
        return {.name = name,
                .camera = camera,
                .fps = 10,
                .frames = 600,
                .start = UtcTime(std::chrono::seconds(startSecond)),
                .startSource = StartSource::User};
    }

private slots:
    void overlapNeedsATenthOfEach() {
        const Volume brief{"a", {Frame(0), Frame(9)}, {0, 0, 10, 10}};
        QCOMPARE(overlap(brief, {"a", {Frame(0), Frame(99)}, {0, 0, 10, 10}}), 0.1);
        QCOMPARE(overlap(brief, {"a", {Frame(0), Frame(100)}, {0, 0, 10, 10}}), 0.0);
        QCOMPARE(overlap(brief, {"b", brief.span, brief.box}), 0.0);
        QCOMPARE(overlap(brief, {"a", brief.span, {}}, OverlapRule::Half), 1.0);
    }

    void onlyAdjoiningFilesOfOneCameraFormARecording() {
        const std::vector videos{clip("b", "gate", 60), clip("a", "gate", 0), clip("c", "gate", 130),
                                 clip("d", "yard", 190)};
        QCOMPARE(recordingsOf(videos), (std::vector<Recording>{{1, 0}, {2}, {3}}));
    }

    void unevenFramesAreFoundByTheirTimes() {
        Video video{.fps = 10, .frames = 3};
        video.frameTimes = std::make_shared<std::vector<Seconds>>(std::vector{Seconds(0), Seconds(0.1), Seconds(2)});
        QCOMPARE(video.frameAt(Seconds(0.9)), Frame(1));
        QCOMPARE(video.frameAt(Seconds(9)), Frame(2));
        QCOMPARE(video.duration().count(), 2.1);
    }

    void boxesAreInterpolatedInsideTheTrackOnly() {
        const Tracklet tracklet{
            .boxes = {{.frame = Frame(2), .box = {0, 0, 4, 4}}, {.frame = Frame(6), .box = {8, 0, 4, 4}}}};
        QCOMPARE(tracklet.boxAt(Frame(3))->x, 2.0);
        QVERIFY(!tracklet.boxAt(Frame(7)));
    }

    void aTrackletWithNoClassIsAnObject() { QCOMPARE(Tracklet().likeliestClass(), "object"); }
};

STAKEOUT_TEST(SceneTest)
#include "scene_test.moc"

#include "workflows/coverage.h"

#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::workflows;

class CoverageTest : public QObject {
    Q_OBJECT

    /// From an hour of 17 May 2024, UTC.
    static Video hours(double from, double length, StartSource source = StartSource::Metadata) {
        const UtcTime day = std::chrono::sys_days(std::chrono::year(2024) / 5 / 17);
        return {.camera = "gate",
                .fps = 1,
                .frames = int(3600 * length),
                .start = day + std::chrono::seconds(int(3600 * from)),
                .startSource = source};
    }

    static QString gapsOf(const std::vector<Video>& videos, const query::Scope& scope = {},
                          const Camera& camera = {"gate"}) {
        QStringList gaps;
        for (const std::vector<CameraCoverage> all = coverageOf({camera}, videos, scope);
             const RecordingGap& gap : all.at(0).gaps) {
            gaps << gap.from.toString("d HH:mm") + '-' + gap.to.toString("d HH:mm");
        }
        return gaps.join(", ");
    }

private slots:
    void aPauseInsideAFileIsAGap() {
        Video bursts = hours(8, 2);
        std::vector<Seconds> times;
        times.reserve(bursts.frames);
        for (int frame = 0; frame < bursts.frames; ++frame) {
            times.emplace_back(frame < 3600 ? frame : frame + 1800);
        }
        bursts.frameTimes = std::make_shared<const std::vector<Seconds>>(times);
        QCOMPARE(gapsOf({bursts, hours(11, 1)}), "17 09:00-17 09:30, 17 10:30-17 11:00");
        QCOMPARE(coverageOf({{"gate"}}, {bursts}, {}).at(0).recorded, Seconds(7200));
    }

    void cutsAndOverlapsAreNotGaps() {
        QCOMPARE(gapsOf({hours(14, 1), hours(8, 3), hours(9, 1), hours(11, 1)}), "17 12:00-17 14:00");
    }

    void anAssumedStartFillsNoGap() {
        const std::vector videos{hours(8, 1), hours(9, 1, StartSource::Assumed), hours(10, 1)};
        QCOMPARE(gapsOf(videos), "17 09:00-17 10:00");
        QCOMPARE(coverageOf({{"gate"}}, videos, {}).at(0).undatedVideos, 1);
    }

    void daysAreThoseOfTheCamerasCorrectedClock() {
        const query::Scope scope{.firstDay = {2024, 5, 17}, .lastDay = {2024, 5, 17}};
        QCOMPARE(gapsOf({hours(1, 1), hours(20, 1)}, scope, {"gate", "Asia/Tokyo", Seconds(60)}),
                 "17 00:00-17 10:01, 17 11:01-18 00:00");
    }

    void gapsOutsideTheTimeOfDayAreLeftOut() {
        const std::vector videos{hours(8, 1), hours(12, 9), hours(23, 2)};
        QCOMPARE(gapsOf(videos, {.fromTime = {22, 0}, .toTime = {6, 0}}), "17 21:00-17 23:00");
        QCOMPARE(gapsOf(videos, {.fromTime = {13, 0}, .toTime = {20, 0}}), "");
    }

    void aPeriodBoundsTheGaps() {
        const auto at = [](int hour) { return QDateTime({2024, 5, 17}, {hour, 0}, Qt::UTC); };
        QCOMPARE(gapsOf({hours(1, 1), hours(8, 1), hours(20, 1)}, {.since = at(7), .until = at(10)}),
                 "17 07:00-17 08:00, 17 09:00-17 10:00");
    }

    void cameraMovesAreTimedAndLimitedToTheScope() {
        std::vector videos{hours(8, 2), hours(0, 1)};
        videos[0].cameraMoves = {{Frame(60), Frame(69)}, {Frame(3700), Frame(3704)}};
        videos[1].cameraMoves = {{Frame(0), Frame(1)}};
        videos[1].start.reset();
        const auto within = [&](const query::Scope& scope) {
            return coverageOf({{"gate", "Asia/Tokyo"}}, videos, scope).at(0);
        };
        QCOMPARE(within({}).moves.at(0).from.toString("HH:mm:ss"), "17:01:00");
        QCOMPARE(within({}).moving.count(), 17.0);
        QCOMPARE(within({.fromTime = {18, 0}}).moving.count(), 5.0);
        QVERIFY(within({.firstDay = {2024, 5, 18}}).moves.empty());
    }

    void otherCamerasAreLeftOut() { QVERIFY(coverageOf({{"gate"}}, {hours(8, 1)}, {.cameras = {"yard"}}).empty()); }
};

STAKEOUT_TEST(CoverageTest)
#include "coverage_test.moc"

#include "media/recording_timeline.h"
#include "overview/recording_activity.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

#include <random>

using namespace stakeout;

class ActivityTest : public QObject {
    Q_OBJECT

    /// To the nearest second.
    static QList<QPoint> busySecondsOf(const IndexedTracks& tracks) {
        QList<QPoint> seconds;
        const auto found = overview::activityOf(*tracks.index, media::RecordingTimeline(tracks.archive.videos()));
        for (const TimeSpan span : found.value().busyTimes) {
            seconds << QPoint(qRound(span.from.count()), qRound(span.to.count()));
        }
        return seconds;
    }

private slots:
    void eachEntityCountsOnceInEveryBinThatItMeets() {
        std::mt19937 random(1);
        const auto upTo = [&](int most) { return Seconds(int(random() % most) / 4.0); };
        const TimeSpan window{Seconds(20), Seconds(84)};
        Activity activity;
        std::vector<KindCounts> expected(16);
        for (int entity = 0; entity < 200; ++entity) {
            const auto kind = Kind(entity % kindCount);
            const std::size_t first = activity.size();
            for (Seconds time = upTo(400); activity.size() < first + 4; time = activity.back().time.to + upTo(20)) {
                activity.push_back({{time, time + Seconds(0.25) + upTo(30)}, kind, activity.size() > first});
            }
            for (int bin = 0; bin < 16; ++bin) {
                expected[bin][int(kind)] += std::any_of(activity.begin() + first, activity.end(), [&](auto span) {
                    return span.time.overlaps({Seconds(20 + 4 * bin), Seconds(24 + 4 * bin)});
                });
            }
        }
        QCOMPARE(countActive(activity, window, 16), expected);
    }

    void aParkedCarIsNoActivityButSomeoneStandingIs() {
        const IndexedTracks tracks(
            {{plainVideo("a", 400),
              {standing("parked", "car", 0, 399.9, 300, 900), standing("waits", "person", 50, 80, 1200, 500),
               trackThrough("drives", "car", {{300, 100, 300}, {320, 1800, 300}})}}});
        QCOMPARE(busySecondsOf(tracks), (QList<QPoint>{{49, 81}, {299, 321}}));
    }

    void activityRunsAcrossFilesAndIncludesMovesOfTheCamera() {
        Video second = plainVideo("b", 60, 60.8);
        second.cameraMoves = {{Frame(400), Frame(450)}};
        const IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 50, 59.9, 900, 500)}},
                                    {second, {standing("p", "person", 0, 10, 900, 500)}}});
        QCOMPARE(busySecondsOf(tracks), (QList<QPoint>{{49, 71}, {99, 106}}));
    }

    void footageThatIsNotIndexedYetIsNotCalledQuiet() {
        IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 5, 9, 900, 500)}}});
        tracks.archive.addVideo({plainVideo("b", 60, 60), {standing("p", "person", 5, 9, 900, 500)}});
        QVERIFY(!overview::activityOf(*tracks.index, media::RecordingTimeline(tracks.archive.videos())));
    }
};

STAKEOUT_TEST(ActivityTest)
#include "activity_test.moc"

#include "synthetic/rng.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "workflows/counting.h"

#include <QBuffer>

using namespace stakeout;
using namespace stakeout::workflows;

class CountingTest : public QObject {
    Q_OBJECT

    static query::Query anyone(std::vector<query::ZoneCondition> zones = {}) {
        return {.nodes = {{.id = NodeId(1), .name = "it", .className = "person", .zones = std::move(zones)}}};
    }

    static QByteArray csvOf(const Tally& tally, double per) {
        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        writeCountsCsv(binsOf(tally, Seconds(per)), tally.hasDirections, csv);
        return csv.buffer().replace("\r", "");
    }

private slots:
    void crossingsAgreeWithGeometryInEachBinAndDirection() {
        synthetic::Rng rng(5);
        TrackedVideo video{plainVideo("v", 600), {}};
        std::vector<std::pair<int, int>> expected(10);
        for (int walker = 0; walker < 39; ++walker) {
            const double crossing = 15 * walker + 7;
            const double way = rng.oneOf({-900.0, 900.0});
            const double y = rng.between(300, 1000);
            video.tracklets.push_back(trackThrough(QString::number(walker), "person",
                                                   {{crossing - 6, 960 - way, y}, {crossing + 6, 960 + way, y}}));
            // Looking up the picture, its right is the line's right.
            ++(way > 0 ? expected[int(crossing / 60)].first : expected[int(crossing / 60)].second);
        }
        IndexedTracks tracks({video});
        tracks.archive.setZone({"yard", "door", {{0.5, 1}, {0.5, 0}}});
        tracks.index.emplace(tracks.archive.path());
        std::vector<std::pair<int, int>> counted;
        for (const CountBin& bin :
             binsOf(tallyOf(*tracks.index, anyone({{query::ZoneTest::Crosses, "Door"}})), Seconds(60))) {
            counted.emplace_back(bin.forward, bin.backward);
        }
        QCOMPARE(counted, expected);
    }

    void binsFollowEachCamerasClockAndLeaveOutGapsAndWeakReturns() {
        Tracklet doubtful = standing("bag", "object", 10, 11, 900, 600);
        doubtful.classes = {{"object", 0.95}, {"person", 0.05}};
        const Tracklet man = standing("man", "person", 10, 11, 300, 600);
        TrackedVideo undated{plainVideo("=tape", 30), {man}};
        undated.video.camera = "attic";
        undated.video.start.reset();
        undated.video.startSource = StartSource::Unknown;
        IndexedTracks tracks({{plainVideo("a", 90, 30), {man, doubtful}}, {plainVideo("b", 60, 600), {man}}, undated});
        tracks.archive.setCamera({"yard", "Asia/Kolkata", Seconds(60)});
        tracks.index.emplace(tracks.archive.path());
        QCOMPARE(csvOf(tallyOf(*tracks.index, anyone()), 60), "camera,start,video,start_s,searched_s,count\n"
                                                              "yard,1970-01-01T05:31:00,,,30,1\n"
                                                              "yard,1970-01-01T05:32:00,,,60,0\n"
                                                              "yard,1970-01-01T05:41:00,,,60,1\n"
                                                              "attic,,'=tape,0,30,1\n");
        QCOMPARE(tallyOf(*tracks.index, anyone(), 0.01).entries.size(), 4U);
    }

    void aPauseInsideAFileIsNotSearchedTime() {
        TrackedVideo bursts{plainVideo("a", 60), {standing("man", "person", 10, 11, 300, 600)}};
        std::vector<Seconds> times;
        times.reserve(bursts.video.frames);
        for (int frame = 0; frame < bursts.video.frames; ++frame) {
            times.emplace_back(frame / 10.0 + (frame < 300 ? 0 : 120));
        }
        bursts.video.frameTimes = std::make_shared<const std::vector<Seconds>>(times);
        const IndexedTracks tracks({bursts});
        QCOMPARE(csvOf(tallyOf(*tracks.index, anyone()), 60), "camera,start,video,start_s,searched_s,count\n"
                                                              "yard,1970-01-01T00:00:00,,,30,1\n"
                                                              "yard,1970-01-01T00:02:00,,,30,0\n");
    }

    void aStoppedCountGivesNoFigure() {
        const IndexedTracks tracks({{plainVideo("a", 60), {standing("man", "person", 10, 11, 300, 600)}}});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, tallyOf(*tracks.index, anyone(), 0.1, {.stop = stop.get_token()}));
    }
};

STAKEOUT_TEST(CountingTest)
#include "counting_test.moc"

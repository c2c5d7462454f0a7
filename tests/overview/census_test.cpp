#include "overview/sieve.h"
#include "overview/traffic.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

#include <numeric>

using namespace stakeout;
using namespace stakeout::overview;

class CensusTest : public QObject {
    Q_OBJECT

    struct Site {
        explicit Site(const std::vector<TrackedVideo>& videos, const std::vector<Zone>& zones = {}) : tracks(videos) {
            for (const Zone& zone : zones) {
                tracks.archive.setZone(zone);
            }
            census.emplace(std::make_shared<const index::Index>(tracks.archive.path()));
        }

        /// The names of the tracks that pass.
        QStringList shown(const Filter& filter = {}) const {
            QStringList names;
            for (const int position : sift(*census, filter).shown) {
                names << tracks.archive.tracklet(census->sightings().all[position].portraitTracklet)->name;
            }
            return names;
        }

        IndexedTracks tracks;
        std::optional<Census> census;
    };

    static Tracklet labelled(Tracklet tracklet, const QString& label) {
        tracklet.labels.push_back({label, tracklet.span(), 0.9});
        return tracklet;
    }

    static std::vector<TrackedVideo> street() {
        return {{plainVideo("a", 200),
                 {labelled(trackThrough("east", "person", {{10, 100, 540}, {30, 1800, 540}}), "red top"),
                  trackThrough("west", "person", {{50, 1800, 540}, {72, 100, 540}}),
                  trackThrough("turns", "person", {{100, 100, 540}, {110, 960, 540}, {115, 960, 1000}}),
                  labelled(standing("parked", "truck", 0, 199.9, 300, 200), "red"),
                  standing("bag", "bag", 150, 190, 1500, 900)}}};
    }

    static TimeSpan secondsOf(double from, double to) { return {Seconds(from), Seconds(to)}; }

private slots:
    void anEntityIsOneSightingAcrossChunksAndFiles() {
        const Site site({{plainVideo("a", 400), {standing("p", "person", 250, 399.9, 900, 500)}},
                         {plainVideo("b", 60, 400), {standing("p", "person", 0, 20, 900, 500)}}});
        QCOMPARE(site.shown(), QStringList{"p"});
        const Sighting& sighting = site.census->sightings().all.front();
        QCOMPARE(qRound(sighting.time.from.count()), 250);
        QCOMPARE(qRound(sighting.time.to.count()), 420);
        const Return life = site.census->lifeOf(sighting);
        QCOMPARE(life.parts.size(), 2U);
        QCOMPARE(life.parts.front().span.first, Frame(2500));
        QCOMPARE(life.parts.back().span.last, Frame(200));
        QCOMPARE(life.nodes.front().tracklets.size(), 2U);
        QCOMPARE(countActive(*sift(*site.census, {}).activity.front(), secondsOf(0, 460), 1).front(),
                 (KindCounts{1, 0, 0}));
    }

    void theBestPictureIsLargeWholeAndUncovered() {
        // It grows all the way, passes behind a car from 14 s on, and ends half out of the picture.
        Tracklet walker = trackThrough("p", "person", {{0, 200, 600}, {20, 1920, 600}});
        for (TrackBox& each : walker.boxes) {
            each.box.y -= each.frame.value / 4.0;
            each.box.h += each.frame.value / 4.0;
        }
        Tracklet bus = standing("bus", "bus", 0, 20, 0, 0);
        for (TrackBox& each : bus.boxes) {
            each.box = {1400, 400, 500, 260};
        }
        const Site site({{plainVideo("a", 30), {walker, bus}}});
        const Sighting& sighting = site.census->sightings().all[sift(*site.census, {.kinds = {true}}).shown.front()];
        const Frame frame = site.census->portraitOf(sighting).nodes.front().frame;
        QVERIFY2(frame >= Frame(125) && frame < Frame(140), qPrintable(QString::number(frame.value)));
    }

    void filtersAndOrders() {
        const Site site(street());
        QCOMPARE(site.shown(), (QStringList{"parked", "east", "west", "turns", "bag"}));
        QCOMPARE(site.shown({.order = Order::LongestStay}), (QStringList{"parked", "bag", "west", "east", "turns"}));
        QCOMPARE(site.shown({.kinds = {false, true, true}, .order = Order::Latest}), (QStringList{"bag", "parked"}));
        QCOMPARE(site.shown({.className = "truck"}), QStringList{"parked"});
        QCOMPARE(site.shown({.label = "red"}), (QStringList{"parked", "east"}));
        QCOMPARE(site.shown({.label = "red top"}), QStringList{"east"});
        QCOMPARE(site.shown({.period = secondsOf(60, 105)}), (QStringList{"parked", "west", "turns"}));
        QCOMPARE(site.shown({.lanes = {"other"}}), QStringList());
        QCOMPARE(sift(*site.census, {.kinds = {true}, .label = "red"}).counts, (KindCounts{1, 1, 0}));
    }

    void aZoneIsMetAtTheChosenTime() {
        const Site site(street(), {{"yard", "porch", {{0.4, 0.7}, {0.6, 0.7}, {0.6, 1}, {0.4, 1}}},
                                   {"yard", "gate", {{0.75, 0.3}, {0.75, 0.7}}}});
        QCOMPARE(site.shown({.zone = "porch"}), QStringList{"turns"});
        QCOMPARE(site.shown({.zone = "gate"}), (QStringList{"east", "west"}));
        QCOMPARE(site.shown({.period = secondsOf(0, 20), .zone = "gate"}), QStringList());
        QCOMPARE(site.shown({.period = secondsOf(20, 30), .zone = "gate"}), QStringList{"east"});
    }

    void aStrokeFindsWhoWentThatWay() {
        const Site site(street());
        const auto along = [&](const std::vector<QPointF>& points) {
            return site.shown({.stroke = Stroke{"yard", points}});
        };
        QCOMPARE(along({{0.2, 0.52}, {0.4, 0.48}}), (QStringList{"east", "turns"}));
        QCOMPARE(along({{0.4, 0.5}, {0.2, 0.5}}), QStringList{"west"});
        QCOMPARE(along({{0.3, 0.5}, {0.5, 0.5}, {0.5, 0.8}}), QStringList{"turns"});
        QCOMPARE(along({{0.2, 0.65}, {0.4, 0.65}}), QStringList());
        QCOMPARE(along({{0.78, 0.83}}), QStringList{"bag"});
    }

    void nothingIsShownOfAnIgnoredArea() {
        const Site site(street(), {{"yard", "tree", {{0.7, 0.3}, {0.85, 0.3}, {0.85, 1}, {0.7, 1}}, true}});
        QVERIFY(!site.shown().contains("bag"));
        QCOMPARE(site.shown({.stroke = Stroke{"yard", {{0.775, 0.5}}}}), QStringList());
    }

    void dwellingAddsUpToTheTimeSpentAndPeaksWhereSomeoneWaited() {
        const Site site(
            {{plainVideo("a", 400),
              {trackThrough("p", "person", {{280, 100, 500}, {290, 966, 500}, {350, 966, 500}, {360, 1800, 500}})}}});
        const auto dwellingWithin = [&](std::optional<TimeSpan> period) {
            return trafficOf(*site.census, sift(*site.census, {}).shown, 0, period, 1).dwelling;
        };
        const std::vector<Seconds> whole = dwellingWithin({});
        QCOMPARE(qRound(std::reduce(whole.begin(), whole.end()).count()), 80);
        QCOMPARE(std::ranges::max_element(whole) - whole.begin(), Traffic::cellAt({966 / 1920.0, 500 / 1080.0}));
        const std::vector<Seconds> part = dwellingWithin(secondsOf(300, 320));
        QCOMPARE(qRound(std::reduce(part.begin(), part.end()).count()), 20);
    }

    void aPauseWithinAFileIsAGap() {
        Video bursts = plainVideo("a", 20);
        std::vector<Seconds> times;
        times.reserve(bursts.frames);
        for (int frame = 0; frame < bursts.frames; ++frame) {
            times.emplace_back(frame / 10.0 + (frame < 100 ? 0 : 50));
        }
        bursts.frameTimes = std::make_shared<const std::vector<Seconds>>(times);
        const std::vector<TimeSpan> recorded = TimeAxis({bursts}, {}).lanes().front().recorded;
        QCOMPARE(recorded.size(), 2U);
        QCOMPARE(recorded[0].to.count(), 10.0);
        QCOMPARE(recorded[1].from.count(), 60.0);
    }

    void theAxisHasGapsClockOffsetsAndALaneForVideosWithNoStart() {
        std::vector<Video> videos{plainVideo("a", 60, 1000), plainVideo("b", 60, 1061), plainVideo("c", 60, 2000),
                                  plainVideo("d", 30),       plainVideo("e", 30),       plainVideo("f", 10, 1500)};
        videos[3].start = videos[4].start = std::nullopt;
        videos[5].camera = "door";
        const TimeAxis axis(videos, {{"yard", "Asia/Tokyo", Seconds(5)}, {"door"}});
        QCOMPARE(axis.lanes().size(), 3U);
        QCOMPARE(axis.lanes()[1].recorded, (std::vector{secondsOf(1005, 1126), secondsOf(2005, 2065)}));
        QCOMPARE(axis.lanes()[2].recorded, std::vector{secondsOf(1005, 1065)});
        QCOMPARE(axis.videoAt(1, Seconds(1900)), 2);

        QCOMPARE(axis.titlesFrom(1, 2), QStringList{"yard"});
        QCOMPARE(axis.scopeOf({"yard"}, secondsOf(1010, 1020)).since.toString(Qt::ISODate),
                 "1970-01-01T09:16:50+09:00");
        QCOMPARE(axis.scopeOf(axis.titlesFrom(2, 2), secondsOf(1010, 1020)), query::Scope{.cameras = {"yard"}});
    }
};

STAKEOUT_TEST(CensusTest)
#include "census_test.moc"

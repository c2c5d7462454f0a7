#include "query/templates.h"
#include "synthetic/generator.h"
#include "synthetic/transforms.h"
#include "tests/search/asking.h"
#include "tests/support/test.h"

#include <numbers>

using namespace stakeout;
using namespace stakeout::search;

namespace {

query::Query twoPeopleNear() {
    return graphOf("{'name':'a','class':'person'},{'name':'b','class':'person'}",
                   "{'from':'a','to':'b','relations':['near']}");
}

/// The seconds that each return lasts, by its tracks' names in order.
QMultiMap<QString, int> lengthsByTracks(const std::vector<Return>& returns) {
    QMultiMap<QString, int> lengths;
    for (const Return& match : returns) {
        QStringList tracks;
        for (const NodeMatch& node : match.nodes) {
            tracks.append(node.track);
        }
        tracks.sort();
        lengths.insert(tracks.join('+'), qRound(match.volume.span.count() / 10.0));
    }
    return lengths;
}

} // namespace

class EncounterTest : public QObject {
    Q_OBJECT

private slots:
    void anEncounterGoesOnBehindAnIgnoredArea() {
        IndexedTracks tracks({minuteOf({trackThrough("a", "person", {{5, 400, 600}, {35, 1600, 600}}),
                                        trackThrough("b", "person", {{5, 410, 610}, {35, 1610, 610}})})});
        tracks.archive.setZone({"yard", "tree", {{0.47, 0}, {0.54, 0}, {0.54, 1}, {0.47, 1}}, true});
        tracks.index.emplace(tracks.archive.path());
        QCOMPARE(lengthsByTracks(likely(tracks, twoPeopleNear())).values("a+b"), QList{30});
    }

    void eachEncounterIsAReturnAsLongAsItLasted() {
        // A couple stroll for 40 s. One person passes them, and later another who stands.
        const IndexedTracks tracks({minuteOf({trackThrough("a", "person", {{5, 400, 600}, {45, 1200, 600}}),
                                              trackThrough("b", "person", {{5, 450, 600}, {45, 1250, 600}}),
                                              trackThrough("passer", "person", {{10, 1500, 610}, {24, 100, 610}}),
                                              standing("stander", "person", 0, 59, 200, 600)})});
        const QMultiMap<QString, int> lengths = lengthsByTracks(likely(tracks, twoPeopleNear()));
        QCOMPARE(lengths.values("a+b"), QList{40});
        QVERIFY(lengths.contains("a+passer") || lengths.contains("b+passer"));
        QVERIFY(lengths.value("a+passer") < 6 && lengths.value("b+passer") < 6);
        QCOMPARE(lengths.count("passer+stander"), 1);
        QVERIFY(lengths.value("passer+stander") < 6);
    }

    void noTwoReturnsShareAVolume() {
        Tracklet coach = standing("coach", "car", 0, 59, 900, 600);
        for (TrackBox& placed : coach.boxes) {
            placed.box = {750, 400, 300, 230};
        }
        const IndexedTracks tracks(
            {minuteOf({coach, standing("a", "person", 0, 59, 860, 600), standing("b", "person", 0, 59, 940, 600)})});
        const query::Query atVehicle = graphOf("{'name':'p','class':'person'},{'name':'v','class':'vehicle'}",
                                               "{'from':'p','to':'v','relations':['near']}");
        QCOMPARE(likely(tracks, atVehicle).size(), 1U);
    }

    void eachWhoPassesACoupleMakesAThreeOfTheirOwn() {
        const IndexedTracks tracks(
            {minuteOf({standing("a", "person", 0, 59, 900, 600), standing("b", "person", 0, 59, 950, 600),
                       trackThrough("first", "person", {{5, 100, 610}, {20, 1700, 610}}),
                       trackThrough("second", "person", {{22, 100, 610}, {37, 1700, 610}})})});
        const QMultiMap<QString, int> lengths = lengthsByTracks(likely(
            tracks, graphOf("{'name':'m','class':'person'},{'name':'l','class':'person'},{'name':'r','class':'person'}",
                            "{'from':'m','to':'l','relations':['near']},{'from':'m','to':'r','relations':['near']}")));
        QCOMPARE(lengths.keys(), (QStringList{"a+b+first", "a+b+second"}));
        QVERIFY(lengths.first() < 6 && lengths.last() < 6);
    }

    void aMeetingOfFiveIsOneReturn() {
        TrackedVideo meeting = minuteOf({});
        for (int person = 0; person < 5; ++person) {
            const double angle = 2 * std::numbers::pi * person / 5;
            meeting.tracklets.push_back(standing(QString::number(person), "person", 5 + person, 50 - person,
                                                 900 + 60 * std::cos(angle), 600 + 20 * std::sin(angle)));
        }
        const IndexedTracks tracks({meeting});
        for (const query::Query& query : {twoPeopleNear(), query::templateNamed("group-meeting")}) {
            const std::vector<Return> returns = likely(tracks, query);
            QCOMPARE(returns.size(), 1U);
            QVERIFY(returns[0].volume.span.count() >= 360);
            QVERIFY(returns[0].volume.box.w > 145);
        }
    }

    void thoseWhoWalkOutEarlyAreNoPartOfALongerMeeting() {
        TrackedVideo scene = minuteOf({});
        const double border = scene.video.width;
        scene.tracklets = {
            standing("a", "person", 0, 59, border - 110, 600), standing("b", "person", 0, 59, border - 100, 600),
            standing("c", "person", 0, 15, border - 55, 600), standing("d", "person", 0, 15, border - 25, 600)};
        const IndexedTracks tracks({scene});
        const QList<int> lengths = lengthsByTracks(likely(tracks, twoPeopleNear())).values();
        QCOMPARE(lengths.size(), 2);
        QVERIFY(std::ranges::min(lengths) < 20 && std::ranges::max(lengths) > 55);
    }

    void gettingInBetweenTwoCarsIsOneReturn() {
        const IndexedTracks tracks(
            {minuteOf({standing("far", "car", 0, 59, 900, 600), standing("near", "car", 0, 59, 900, 690),
                       trackThrough("p", "person", {{5, 400, 620}, {12, 860, 620}, {14, 860, 620}})})});
        QCOMPARE(subjectsOf(search::search(*tracks.index, query::templateNamed("person-mount")).returns).count("p"), 1);
    }

    void aLongWindowGivesTheSameReturnsThroughTreesAsThroughLists() {
        const synthetic::GeneratedScene scene =
            synthetic::generateCarPark({.duration = Seconds(150), .parkedCars = 6, .passersByPerMinute = 6});
        const IndexedTracks tracks(synthetic::cutIntoFiles(scene.tracked, Seconds(30)));
        const QByteArray nodes = "{'name':'a','class':'person'},{'name':'b','class':'person','attributes':['moving']}";
        for (const QByteArray relations : {"'later'", "'later','near'", "'later','same-entity','not-near'"}) {
            const query::Query query =
                graphOf(nodes, "{'from':'a','to':'b','relations':[" + relations + "],'window_s':[5,3600]}");
            const std::vector<Return> listed =
                search::search(*tracks.index, query, {.top = 30, .maxListedRuns = 100'000}).returns;
            QVERIFY(listed.size() > 3);
            QVERIFY(search::search(*tracks.index, query, {.top = 30, .maxListedRuns = 0}).returns == listed);
        }
    }

    void doubtAboutACarDoesNotListItAsAPerson() {
        TrackedVideo scene =
            minuteOf({standing("car", "car", 0, 59, 300, 600), standing("p", "person", 0, 59, 900, 600),
                      standing("either", "car", 0, 59, 1500, 600)});
        scene.tracklets[2].classes = {{"car", 0.6}, {"person", 0.4}};
        for (Tracklet& tracklet : scene.tracklets) {
            std::ranges::for_each(tracklet.boxes, [](TrackBox& box) { box.score = 0.6; });
        }
        const IndexedTracks tracks({scene});
        QCOMPARE(subjectsOf(search::search(*tracks.index, graphOf("{'name':'p','class':'person'}")).returns),
                 (QStringList{"either", "p"}));
    }

    void aBusThatFillsThePictureOrIsCutByItIsABus() {
        TrackedVideo scene = minuteOf({standing("filling", "bus", 0, 10, 0, 0), standing("cut", "bus", 30, 40, 0, 0)});
        std::ranges::for_each(scene.tracklets[0].boxes, [](TrackBox& box) { box.box = {0, 0, 1920, 1080}; });
        std::ranges::for_each(scene.tracklets[1].boxes, [](TrackBox& box) { box.box = {0, 200, 150, 500}; });
        const IndexedTracks tracks({scene});
        QCOMPARE(subjectsOf(likely(tracks, graphOf("{'name':'b','class':'bus'}"))), (QStringList{"cut", "filling"}));
    }
};

STAKEOUT_TEST(EncounterTest)
#include "encounter_test.moc"

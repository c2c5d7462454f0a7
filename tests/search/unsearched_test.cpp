#include "search/search.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

using namespace stakeout;

/// Ignored areas, and the time in which a camera moved.
class UnsearchedTest : public QObject {
    Q_OBJECT

    /// From x = 768 to 1152, over the whole height.
    static Zone band(const QString& camera = "yard") {
        return {camera, "trees", {{0.4, 0}, {0.6, 0}, {0.6, 1}, {0.4, 1}}, true};
    }

    static void ignore(IndexedTracks& tracks, const Zone& area) {
        tracks.archive.setZone(area);
        tracks.index.emplace(tracks.archive.path());
    }

    static std::vector<Return> returnsOf(const IndexedTracks& tracks, const QString& className,
                                         const QStringList& attributes) {
        const query::Query query{
            .nodes = {{.id = NodeId(1), .name = "it", .className = className, .attributes = attributes}}};
        std::vector<Return> returns = search::search(*tracks.index, query).returns;
        std::erase_if(returns, [](const Return& found) { return found.score < search::weakScore; });
        return returns;
    }

    static QString who(const IndexedTracks& tracks, const QString& className, const QStringList& attributes = {}) {
        QStringList names;
        for (const Return& found : returnsOf(tracks, className, attributes)) {
            names << found.nodes.at(0).track;
        }
        names.sort();
        names.removeDuplicates();
        return names.join(' ');
    }

private slots:
    void theTimeInWhichACameraMovedIsNotSearched() {
        TrackedVideo video{
            plainVideo("v", 60),
            {standing("during", "person", 11, 19, 300, 500), standing("after", "person", 40, 50, 1300, 500)}};
        video.video.cameraMoves = {{Frame(100), Frame(199)}, {Frame(580), Frame(599)}};
        const IndexedTracks tracks({video});
        QCOMPARE(who(tracks, "person"), "after");
        QCOMPARE(search::search(*tracks.index, {.nodes = {{.id = NodeId(1), .name = "it", .className = "person"}}})
                     .searched.count(),
                 48.0);
    }

    void whatStaysInsideIsInNoSearchUntilTheAreaGoes() {
        IndexedTracks tracks(
            {{plainVideo("v", 60),
              {standing("poster", "person", 5, 50, 900, 500),
               trackThrough("branch", "person", {{5, 800, 900}, {8, 760, 900}, {11, 800, 900}, {30, 800, 900}}),
               standing("guard", "person", 5, 50, 300, 500)}}});
        ignore(tracks, band("another camera"));
        QCOMPARE(who(tracks, "person"), "branch guard poster");
        ignore(tracks, band());
        QCOMPARE(who(tracks, "person"), "guard");
        tracks.archive.removeZone("yard", "trees");
        QVERIFY(!tracks.index->catchUp());
        tracks.index.emplace(tracks.archive.path());
        QCOMPARE(who(tracks, "person"), "branch guard poster");
    }

    void whatPassesThroughMatchesOnlyOutside() {
        IndexedTracks tracks(
            {{plainVideo("v", 60),
              {trackThrough("p", "person", {{0, 10, 500}, {8, 800, 500}, {30, 800, 500}, {42, 1910, 500}})}}});
        QCOMPARE(who(tracks, "person", {"stopping"}) + who(tracks, "person", {"starting"}), "pp");
        ignore(tracks, band());
        QCOMPARE(who(tracks, "person", {"appearing|disappearing|starting|stopping|stationary"}), "");
        const std::vector<Return> passes = returnsOf(tracks, "person", {"moving"});
        QCOMPARE(passes.size(), 2U);
        for (const Return& pass : passes) {
            QVERIFY(pass.nodes[0].box.centreX() < 768 || pass.nodes[0].box.centreX() > 1152);
        }
    }

    void whatPassesBehindDoesNotVanishAtTheEdge() {
        IndexedTracks tracks({{plainVideo("v", 60),
                               {trackThrough("in", "person", {{0, 10, 500}, {8, 740, 500}}),
                                trackThrough("out", "person", {{30, 1180, 500}, {38, 1910, 500}}),
                                trackThrough("real", "person", {{45, 400, 900}, {49, 700, 900}, {52, 400, 900}})}}});
        QCOMPARE(who(tracks, "person", {"appearing|disappearing"}), "in out real");
        ignore(tracks, band());
        QCOMPARE(who(tracks, "person", {"appearing"}), "real");
        QCOMPARE(who(tracks, "person", {"disappearing"}), "real");
    }

    void aRealStopBesideTheAreaStays() {
        IndexedTracks tracks(
            {{plainVideo("v", 60), {trackThrough("p", "person", {{0, 10, 500}, {8, 750, 500}, {59, 750, 500}})}}});
        ignore(tracks, band());
        QCOMPARE(who(tracks, "person", {"stopping"}), "p");
    }

    void aSmallAreaDoesNotHideALargeThing() {
        IndexedTracks tracks({{plainVideo("v", 60), {standing("car", "car", 0, 59, 960, 585)}}});
        ignore(tracks, {"yard", "clock", {{0.4, 0.49}, {0.6, 0.49}, {0.6, 0.51}, {0.4, 0.51}}, true});
        QCOMPARE(who(tracks, "vehicle"), "car");
    }
};

STAKEOUT_TEST(UnsearchedTest)
#include "unsearched_test.moc"

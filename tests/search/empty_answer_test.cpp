#include "query/templates.h"
#include "tests/search/asking.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::search;

/// What a search says of itself when it finds nothing.
class EmptyAnswerTest : public QObject {
    Q_OBJECT

    static Tracklet doubtfulMan() {
        Tracklet man = standing("man", "person", 0, 59, 300, 600);
        man.classes = {{"person", 0.8}, {"object", 0.2}};
        return man;
    }

    static TrackedVideo filmedBy(const QString& camera, std::vector<Tracklet> tracklets) {
        TrackedVideo video{plainVideo(camera, 60), std::move(tracklets)};
        video.video.camera = camera;
        return video;
    }

private slots:
    void aKindThatWasNeverDetectedIsMissing() {
        const IndexedTracks tracks({filmedBy("hall", {standing("man", "person", 0, 59, 300, 600)}),
                                    filmedBy("yard", {standing("bag", "object", 0, 3, 900, 600)})});
        query::Query query = query::templateNamed("abandoned-object");
        QCOMPARE(search::search(*tracks.index, query).missingTerms, QStringList());
        query.scope.cameras = QStringList{"hall"};
        QCOMPARE(search::search(*tracks.index, query).missingTerms, QStringList{"object"});
    }

    void aMissDoesNotShowAManAsTheObject() {
        const IndexedTracks tracks({minuteOf({doubtfulMan(), standing("bag", "object", 40, 59, 330, 600)})});
        const VideoId video = tracks.index->videos().front().id;
        const query::Query query = graphOf("{'name':'o','class':'object','attributes':['fast']}");
        const MissExplanation before = explainMiss(*tracks.index, query, video, Frame(100));
        QVERIFY(!before.best);
        QCOMPARE(before.undetected, QStringList{"object"});
        const MissExplanation during = explainMiss(*tracks.index, query, video, Frame(500));
        QVERIFY(during.best && during.undetected.isEmpty());
        QCOMPARE(during.best->nodes.front().track, "bag");
    }

    void onlyCamerasWithTheZoneAreSearched() {
        IndexedTracks tracks({filmedBy("hall", {doubtfulMan()}), filmedBy("yard", {doubtfulMan()})});
        tracks.archive.setZone({"yard", "Bay", {{0, 0}, {1, 0}, {1, 1}, {0, 1}}});
        tracks.index.emplace(tracks.archive.path());
        query::Query query = graphOf("{'name':'p','class':'person','zones':[{'test':'in','zone':'bay'}]}");
        const SearchResult result = search::search(*tracks.index, query);
        QCOMPARE(result.searched.count(), 60.0);
        QCOMPARE(result.returns.size(), 1U);
        query.scope.cameras = QStringList{"hall"};
        QCOMPARE(search::search(*tracks.index, query).searched.count(), 0.0);
    }

    void aCarIsAVehicleWhereTheArchiveKnowsNoBetter() {
        const query::Query car = graphOf("{'name':'v','class':'car'}");
        QCOMPARE(likely(IndexedTracks({minuteOf({standing("v", "vehicle", 0, 59, 900, 600)})}), car).size(), 1U);
        QCOMPARE(likely(IndexedTracks({minuteOf({standing("v", "truck", 0, 59, 900, 600)})}), car).size(), 0U);
    }

    void aLeastScoreCutsTheRankingAndChangesNothingAbove() {
        const IndexedTracks tracks({minuteOf({doubtfulMan(), standing("bag", "object", 40, 59, 900, 600)})});
        const query::Query query = graphOf("{'name':'o','class':'object'}");
        std::vector<Return> all = search::search(*tracks.index, query).returns;
        QCOMPARE(all.size(), 2U);
        all.pop_back();
        QVERIFY(search::search(*tracks.index, query, {.minScore = 0.5}).returns == all);
    }
};

STAKEOUT_TEST(EmptyAnswerTest)
#include "empty_answer_test.moc"

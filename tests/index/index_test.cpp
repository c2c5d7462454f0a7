#include "index/track_reader.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "vocabulary/vocabulary.h"

#include <QProcess>

using namespace stakeout;
using namespace stakeout::index;

namespace {

int runsIn(const Index& index) {
    TrackReader reader(index);
    int runs = 0;
    for (int chunk = 0; chunk < int(index.catalogue().chunks.size()); ++chunk) {
        runs += int(reader.chunk(chunk).layout().runs.size());
    }
    return runs;
}

std::vector<std::int64_t> signaturesIn(const archive::Archive& archive) {
    return archive.database()
        .query("SELECT signature FROM index_stretches ORDER BY id")
        .collect([](const archive::Statement& row) { return row.integer(0); });
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private slots:
    void aNewVideoChangesOnlyItsNeighboursEnd() {
        IndexedTracks tracks({{plainVideo("a", 900), {standing("car", "car", 0, 899, 900, 600)}}});
        const std::vector<std::int64_t> before = signaturesIn(tracks.archive);
        tracks.archive.addVideo({plainVideo("b", 60, 900), {}});
        updateIndex(tracks.archive.path());
        const std::vector<std::int64_t> after = signaturesIn(tracks.archive);
        QCOMPARE(before.size(), 3U);
        QCOMPARE(after.size(), 4U);
        QVERIFY(before[0] == after[0] && before[1] == after[1] && before[2] != after[2]);
    }

    void aStaleOrMissingIndexIsRebuilt_data() {
        QTest::addColumn<QString>("tampering");
        QTest::addColumn<int>("runs");
        QTest::newRow("no summaries") << "DROP TABLE index_stretches" << 2;
        QTest::newRow("no columns") << "DROP TABLE index_columns" << 2;
        QTest::newRow("columns emptied") << "DELETE FROM index_columns" << 2;
        QTest::newRow("columns overwritten") << "UPDATE index_columns SET data = x'00'" << 2;
        QTest::newRow("summaries cut short") << "UPDATE index_stretches SET summary = x'00'" << 2;
        QTest::newRow("boxes deleted") << "DELETE FROM boxes WHERE frame > 30" << 1;
    }
    void aStaleOrMissingIndexIsRebuilt() {
        QFETCH(QString, tampering);
        const IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 10, 900, 600)}}});
        QCOMPARE(QProcess::execute("sqlite3", {tracks.archive.path(), tampering}), 0);
        QTEST(runsIn(Index(tracks.archive.path())), "runs");
    }

    void aRemovedVideoLeavesNothingBehind() {
        IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 10, 900, 600)}}});
        tracks.archive.removeVideo(tracks.index->videos().front().id);
        updateIndex(tracks.archive.path());
        QCOMPARE(tracks.archive.database().integer("SELECT count(*) FROM index_columns"), 0);
        QCOMPARE(runsIn(Index(tracks.archive.path())), 0);
    }

    void anIndexKeepsItsStateWhateverIsWritten_data() {
        QTest::addColumn<int>("change");
        QTest::newRow("replaced") << 0;
        QTest::newRow("removed") << 1;
        QTest::newRow("index dropped") << 2;
    }
    void anIndexKeepsItsStateWhateverIsWritten() {
        QFETCH(int, change);
        IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 10, 900, 600)}}});
        if (change == 0) {
            tracks.archive.replaceVideo({plainVideo("a", 60), {standing("q", "car", 0, 50, 900, 600)}});
        } else if (change == 1) {
            tracks.archive.removeVideo(tracks.index->videos().front().id);
        }
        tracks.archive.setZone({"yard", "door", {{0, 0}, {1, 1}}});
        updateIndex(tracks.archive.path());
        if (change == 2) {
            tracks.archive.database().execute("DROP TABLE index_columns");
        }
        QVERIFY(!tracks.index->catchUp());
        QCOMPARE(runsIn(*tracks.index), 2);
        QCOMPARE(runsIn(tracks.index->ablated(false, false, {})), 2);
        QVERIFY(tracks.index->zones().empty());
        TrackReader reader(*tracks.index);
        QCOMPARE(reader.chunk(0).sourceOf(reader.chunk(0).layout().runs.front()).name, "p");
    }

    void aVideoThatIsReplacedDuringIndexingIsIndexedAsOneState() {
        IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 50, 900, 600)}}});
        tracks.archive.database().execute("DROP TABLE index_stretches");
        int replacements = 0;
        const auto replace = [&](double, const QString&) {
            const double until = ++replacements == 1 ? 10 : 30;
            tracks.archive.replaceVideo({plainVideo("a", 60), {standing("p", "person", 0, until, 900, 600)}});
        };
        QCOMPARE(runsIn(Index(tracks.archive.path(), Progress{.onStep = replace})), 2);
        QCOMPARE(replacements, 2);
    }

    void catchingUpLetsTheLogBeEmptied() {
        IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 10, 900, 600)}}});
        tracks.archive.putMark({.query = "q", .volume = {"a"}});
        const auto framesHeldBack = [&] {
            archive::Statement checkpoint = tracks.archive.database().query("PRAGMA wal_checkpoint");
            return checkpoint.step() ? checkpoint.integer(1) - checkpoint.integer(2) : -1;
        };
        QVERIFY(framesHeldBack() > 0 && tracks.index->marks("q").empty());
        QVERIFY(tracks.index->catchUp());
        QCOMPARE(framesHeldBack(), 0);
        QCOMPARE(tracks.index->marks("q").size(), 1U);
    }

    void weightsWithAnyNetworkOfTheWrongWidthAreUnusable() {
        const vocabulary::Vocabulary shipped = vocabulary::Vocabulary::fromJson(vocabulary::shippedWeights());
        requireUsableWeights(shipped.toJson());
        const IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 10, 900, 600)}}});
        for (std::size_t which = 0; which <= shipped.learned.size(); ++which) {
            vocabulary::Vocabulary unfit = shipped;
            vocabulary::Mlp& network =
                which < unfit.learned.size() ? unfit.learned[which].network : unfit.sameEntity.value();
            vocabulary::Mlp::Layer& first = network.layers.front();
            first.weights.resize(std::size_t(++first.inputs + 1) * first.outputs);
            QVERIFY_THROWS_EXCEPTION(Error, requireUsableWeights(unfit.toJson()));
            archive::setRetrainedWeights(tracks.archive.database(), unfit.toJson());
            QCOMPARE(runsIn(Index(tracks.archive.path())), 2);
        }
    }

    void otherConceptsLeaveTheArchivesIndexAlone() {
        const IndexedTracks tracks({{plainVideo("a", 60), {standing("p", "person", 0, 10, 900, 600)}}});
        const std::vector<std::int64_t> before = signaturesIn(tracks.archive);
        QCOMPARE(runsIn(Index(tracks.archive.path(), vocabulary::Vocabulary())), 2);
        QCOMPARE(signaturesIn(tracks.archive), before);
    }

    void aParkedCarTakesOneSampleABlock() {
        const IndexedTracks tracks({{plainVideo("a", 300), {standing("car", "car", 0, 299.9, 900, 600)}}});
        TrackReader reader(*tracks.index);
        QCOMPARE(reader.chunk(0).layout().sampleCount, 47U);
        QCOMPARE(tracks.index->classes(), QStringList{"car"});
    }

    void anEntityIsFollowedAcrossACutAndNotIntoAnother() {
        const IndexedTracks tracks(
            {{plainVideo("a", 10), {trackThrough("1", "person", {{5, 200, 500}, {9.9, 592, 500}})}},
             {plainVideo("b", 10, 10),
              {standing("1", "person", 0, 5, 1500, 900),
               trackThrough("2", "person", {{0, 600, 500}, {5, 1000, 500}})}}});
        TrackReader reader(*tracks.index);
        const Chunk& first = reader.chunk(0);
        const Observation start{&first, &first.layout().runs.front(), 25};
        const std::optional<Observation> later = reader.atTick(start, 75);
        QVERIFY(later);
        QCOMPARE(later->chunk->sourceOf(*later->run).name, "2");
        QVERIFY(probabilityOf(reader.identityCost(start, *later)) > 0.99);
        QVERIFY(reader.atTick(*later, 25) == start);
        QVERIFY(!reader.atTick(start, 76));
    }
};

STAKEOUT_TEST(IndexTest)
#include "index_test.moc"

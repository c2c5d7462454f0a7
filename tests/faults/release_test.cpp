#include "evaluation/evaluation_record.h"
#include "query/query_file.h"
#include "tests/faults/program.h"
#include "tests/support/test.h"

using namespace stakeout;

/// The files under releases/ were saved by past releases. They are never made again: every release must open them
/// whole.
class ReleaseTest : public QObject {
    Q_OBJECT

    Workbench m_bench;

    static void checkQuery(const query::Query& query) {
        QCOMPARE(query.name, "night pick-up");
        QCOMPARE(query.nodes.size(), 3U);
        QCOMPARE(query.nodes[0].attributes, QStringList{"disappearing-beside"});
        QVERIFY((query.nodes[1].zones == std::vector<query::ZoneCondition>{{query::ZoneTest::In, "gate"}}));
        const query::Node& leaving = query.nodes[2];
        QVERIFY(leaving.without == QStringList{"person"} && leaving.forAtLeast == Seconds(3));
        QVERIFY(leaving.looksLike.size() == 2 && leaving.position == QPointF(260, 172));
        QVERIFY(query.edges.at(0).spatial.has(query::Relation::Near) && query.edges.at(1).sameEntity);
        QVERIFY((query.edges[1].later == query::TimeWindow{Seconds(0), Seconds(30)}));
        QVERIFY(query.subject == query.nodes[0].id && query.boxNodes == std::vector{query.nodes[1].id});
        QVERIFY(query.padBefore == Seconds(2) && query.padAfter == Seconds(1));
        QVERIFY((query.scope == query::Scope{{"north"}, QDate(2024, 3, 1), {}, QTime(22, 0), QTime(6, 0)}));
    }

private slots:
    void initTestCase() {
        QVERIFY(m_bench.shell("cp '" STAKEOUT_RELEASES "'/0.1/* .; gzip -d *.gz; chmod u+w *").succeeded);
    }

    void theQueryFileOpens() { checkQuery(query::readQueryFile(m_bench.path("query.json"))); }

    // The weights are those that the release shipped, stored as its `train --use` stored them.
    void anArchiveWithItsOwnWeightsOpensWholeForOneWhoMayOnlyRead() {
        QVERIFY(m_bench
                    .shell("cp archive.stakeout owned; sqlite3 owned \"CREATE TABLE IF NOT EXISTS concept_weights"
                           " (json BLOB NOT NULL); INSERT INTO concept_weights VALUES (readfile('weights.json'))\";"
                           "cp owned locked; chmod a-w locked")
                    .succeeded);
        const QByteArray before = contentOf(m_bench.path("locked"));
        QVERIFY(!m_bench.returns("locked").isEmpty());
        QCOMPARE(m_bench.returns("locked"), m_bench.returns("owned"));
        QVERIFY(!m_bench.shell("stakeout search locked meeting").errors.contains("shipped"));
        QVERIFY(m_bench.shell("stakeout export locked | cmp - tracks.csv").succeeded);
        archive::Archive locked(m_bench.path("locked"));
        const archive::Archive owned(m_bench.path("owned"));
        QVERIFY(locked.counts() == owned.counts() && locked.marks() == owned.marks());
        QVERIFY(locked.savedQueries() == owned.savedQueries() && locked.evaluations() == owned.evaluations());
        QVERIFY(locked.zones() == owned.zones() && locked.cameras() == owned.cameras());
        QVERIFY(errorOf([&] { locked.putMark(locked.marks().at(0)); }).contains("read-only"));
        QVERIFY(contentOf(m_bench.path("locked")) == before);
    }

    void anArchiveOfALaterFormatOpensWhole_data() {
        QTest::addColumn<int>("format");
        QTest::newRow("2") << 2;
        QTest::newRow("3") << 3;
    }
    void anArchiveOfALaterFormatOpensWhole() {
        QFETCH(int, format);
        QVERIFY(m_bench
                    .shell(QString("rm -f migrated* unwritable* merged*;"
                                   "gzip -dc '" STAKEOUT_RELEASES "'/format-%1/archive.stakeout.gz > stored;"
                                   "cp stored migrated; cp stored unwritable; chmod a-w unwritable")
                               .arg(format))
                    .succeeded);
        QVERIFY(!m_bench.returns("migrated").isEmpty());
        QCOMPARE(m_bench.returns("unwritable"), m_bench.returns("migrated"));
        QVERIFY(m_bench.shell("stakeout merge merged unwritable && cmp stored unwritable").succeeded);
        QCOMPARE(m_bench.returns("merged"), m_bench.returns("migrated"));
        QCOMPARE(m_bench.shell("sqlite3 stored 'PRAGMA user_version'").output.toInt(), format);
        QVERIFY(m_bench.shell("sqlite3 migrated 'PRAGMA user_version'").output.toInt() > format);
        QVERIFY(passesIntegrityCheck(archive::Archive(m_bench.path("migrated"))));
        const QByteArray tables =
            m_bench
                .shell(
                    "sqlite3 stored \"SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'index%'\"")
                .output;
        for (const QString table : tables.trimmed().split('\n')) {
            const QString dump = "sqlite3 -quote %1 \"SELECT $(sqlite3 stored \"SELECT group_concat(name) FROM "
                                 "pragma_table_info('%2')\") FROM %2\"";
            const QByteArray rows = m_bench.shell(dump.arg("stored", table)).output;
            QVERIFY2(!rows.isEmpty(), qPrintable(table));
            QCOMPARE(m_bench.shell(dump.arg("migrated", table)).output, rows);
        }
    }

    void theTracksAreUnchangedAndCanBeSearched() {
        QVERIFY(
            m_bench.shell("stakeout export archive.stakeout --videos v.csv | cmp - tracks.csv; cmp v.csv videos.csv")
                .succeeded);
        QCOMPARE(m_bench.returns("archive.stakeout").at(0)["video"], "门 1");
        const archive::Archive archive(m_bench.path("archive.stakeout"));
        QVERIFY(passesIntegrityCheck(archive));
        const Video filmed = archive.videoNamed("filmed").value();
        QVERIFY(filmed.detector.contains("motion") && filmed.footageSha256.size() == 32 &&
                filmed.path == "/footage/filmed.mkv");
        QCOMPARE(filmed.timeOf(Frame(25)).count(), 3.0);
        const Tracklet tracklet = archive.tracklets(filmed.id).at(0);
        QVERIFY(!tracklet.appearance.empty() && tracklet.likeliestClass() == "vehicle" &&
                tracklet.labels.at(0).name == "red");
    }

    void everythingThatUsersSavedIsThere() {
        const archive::Archive archive(m_bench.path("archive.stakeout"));
        checkQuery(query::queryFromJson(archive.savedQuery("night pick-up").value().json.toUtf8(), "saved"));
        const std::vector<Mark> marks = archive.marks("night pick-up");
        QCOMPARE(marks.size(), 2U);
        const Volume volume{"门 1", {Frame(30), Frame(90)}, {280, 100.5, 65, 80}};
        QVERIFY(marks[0].volume == volume && marks[0].relevant && marks[0].author == "day" &&
                marks[0].note == "sure, \"clear\"");
        QVERIFY(!marks[1].relevant && marks[1].purpose == MarkPurpose::Blind && marks[1].time > UtcTime());
        QVERIFY((archive.events() == std::vector<Event>{{"meeting", volume}}));
        QVERIFY((archive.zones() == std::vector<Zone>{{"north", "gate", {{0, 0}, {1, 0}, {0.5, 0.75}}}}));
        QVERIFY((archive.cameras().back() == Camera{"north", "Europe/Paris", Seconds(-90)}));
        QCOMPARE(archive.failedFiles().at(0).path, "/footage/broken.avi");
        const QByteArray evaluation = archive.evaluations().at(0).json.toUtf8();
        const evaluation::EvaluationRecord record =
            evaluation::evaluationRecordFromJson(QJsonDocument::fromJson(evaluation).object());
        QCOMPARE(record.evaluationOf(record.rankings.at(0)).averagePrecision(), 1.0);
    }

    void theMarksFileIsReadAsTheSameMarks() {
        QVERIFY(m_bench.shell("stakeout mark archive.stakeout query.json marks.csv").succeeded);
        QCOMPARE(archive::Archive(m_bench.path("archive.stakeout")).counts().marks, 2);
    }
};

STAKEOUT_TEST(ReleaseTest)
#include "release_test.moc"

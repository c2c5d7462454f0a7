#include "tests/faults/program.h"
#include "tests/support/test.h"

using namespace stakeout;

class FaultTest : public QObject {
    Q_OBJECT

    std::optional<Workbench> m_bench;

    /// What a line that must end with status 1 prints as its reason.
    QString refusalOf(const QString& line) const {
        const ToolResult result = m_bench->shell("set +e; " + line + "; test $? = 1");
        return result.succeeded ? QString(result.errors) : QString();
    }

    archive::ArchiveCounts counts() const { return archive::Archive(m_bench->path("a")).counts(); }

private slots:
    void init() {
        m_bench.emplace().writeTracks("tracks.csv", 2, 200);
        m_bench->write("marks.csv", "video,start_frame,end_frame,x,y,w,h,relevant\nv0,30,90,280,100,65,80,1\n");
        QVERIFY(m_bench->shell("stakeout import a tracks.csv --fps 5; stakeout mark a meeting marks.csv").succeeded);
    }

    // A limit on the size of files stands in for the disk, as it needs no privileges.
    void aFullDiskLosesNothing() {
        m_bench->writeTracks("more.csv", 30, 800, "more");
        const QString cramped = "trap '' XFSZ; ulimit -f %1; ";
        for (const int blocks : {0, 200, 1500}) {
            QVERIFY(refusalOf(cramped.arg(blocks) + "stakeout import a more.csv --fps 5").contains("room"));
            const archive::Archive archive(m_bench->path("a"));
            QVERIFY(passesIntegrityCheck(archive));
            QCOMPARE(archive.counts().marks, 1);
            QCOMPARE(archive.counts().boxes, 800 + 1600 * (archive.counts().videos - 2));
        }
        QVERIFY(refusalOf(cramped.arg(0) + "stakeout mark a meeting marks.csv --author other").contains("room"));
        QVERIFY(m_bench->shell(cramped.arg(0) + "stakeout export a").output.contains("v1,199,2,"));
        QVERIFY(refusalOf(cramped.arg(100) + "stakeout import new tracks.csv --fps 5").contains("room"));
        QCOMPARE(QDir(m_bench->path()).entryList({"new*"}), QStringList());
        QVERIFY(refusalOf("stakeout export a > /dev/full").contains("could not be written"));
        m_bench->write("out.csv", "kept");
        QVERIFY(refusalOf(cramped.arg(1) + "stakeout export a --video v0 --output out.csv")
                    .contains("could not be written"));
        QCOMPARE(contentOf(m_bench->path("out.csv")), "kept");

        QVERIFY(m_bench->shell("stakeout import a more.csv --fps 5").succeeded);
        QCOMPARE(counts().videos, 32);
    }

    void aReadOnlyArchiveIsSearchedEvenWithAStaleIndex() {
        const QJsonArray returns = m_bench->returns("a");
        QVERIFY(!returns.isEmpty());
        QVERIFY(m_bench->shell("cp a stale").succeeded);
        archive::Archive(m_bench->path("stale")).database().run("UPDATE videos SET revision = 0");
        QVERIFY(m_bench->shell("chmod a-w a stale").succeeded);
        const QByteArray before = contentOf(m_bench->path("a"));
        QCOMPARE(m_bench->returns("a"), returns);
        QCOMPARE(m_bench->returns("stale"), returns);
        for (const char* line : {"mark a meeting marks.csv", "import a tracks.csv --fps 5", "remove a v0 --yes"}) {
            QVERIFY2(refusalOf(QString("stakeout ") + line).contains("read-only"), line);
        }
        QCOMPARE(contentOf(m_bench->path("a")), before);
    }

    void searchingAndMarkingGoOnWhileOthersWrite() {
        m_bench->writeTracks("more.csv", 30, 500, "more");
        QVERIFY(m_bench->writeFootage(3));
        archive::Archive held(m_bench->path("a"));
        std::array<QProcess, 3> writers;
        m_bench->start(writers[0], "import a more.csv --fps 5");
        m_bench->start(writers[1], "import a more.csv --fps 5");
        m_bench->start(writers[2], "ingest a footage --detector motion");
        int marks = 1;
        for (QProcess& writer : writers) {
            do {
                held.putMark({.query = "meeting", .volume = {"v1", {Frame(0), Frame(marks++)}}});
                QVERIFY(!m_bench->returns("a").isEmpty());
            } while (writer.state() != QProcess::NotRunning && !writer.waitForFinished(0));
            QVERIFY2(writer.exitStatus() == QProcess::NormalExit && writer.exitCode() == 0,
                     writer.readAllStandardError());
        }
        QVERIFY(passesIntegrityCheck(held));
        QCOMPARE(held.counts().videos, 35);
        QCOMPARE(held.counts().marks, marks);
    }

    void marksOutlastIngestingAgainAndMissingFootageIsReported() {
        QVERIFY(m_bench->writeFootage(1));
        m_bench->write("clip.csv", "video,start_frame,end_frame,relevant\nclip1,5,9,1\n");
        QVERIFY(m_bench
                    ->shell("stakeout ingest a footage --detector motion; stakeout mark a meeting clip.csv;"
                            "stakeout ingest a footage --detector motion --replace; mv footage moved")
                    .succeeded);
        QCOMPARE(counts().marks, 2);
        QVERIFY(m_bench->shell("stakeout info a").output.contains("Missing footage"));
        QVERIFY(!m_bench->returns("a").isEmpty());
        QVERIFY(m_bench->shell("stakeout relink a moved").succeeded);
        QVERIFY(!m_bench->shell("stakeout info a").output.contains("Missing footage"));
    }

    void removingAsksFirst() {
        QVERIFY(refusalOf("stakeout remove a v0 < /dev/null").contains("1 mark"));
        QVERIFY(refusalOf("echo n | stakeout remove a v0").contains("Nothing was removed"));
        QCOMPARE(counts().videos, 2);
        QVERIFY(m_bench->shell("echo y | stakeout remove a v0").succeeded);
        QVERIFY((counts() == archive::ArchiveCounts{1, 2, 400, 0}));
        QCOMPARE(m_bench->returns("a").at(0)["video"], "v1");
    }

    void strangersAndNewerArchivesAreRefusedUntouched() {
        QVERIFY(m_bench->shell("cp a newer; cp tracks.csv stranger").succeeded);
        archive::Archive(m_bench->path("newer")).database().execute("PRAGMA user_version = 1000");
        for (const auto& [name, cause] :
             {std::pair{"newer", "newer release"}, {"stranger", "not a Stakeout archive"}}) {
            const QByteArray before = contentOf(m_bench->path(name));
            for (const QString line :
                 {"info %1", "search %1 meeting", "import %1 tracks.csv --fps 5", "merge a %1", "merge %1 a",
                  "mark %1 meeting marks.csv", "ingest %1 tracks.csv --detector motion"}) {
                QVERIFY2(refusalOf("stakeout " + line.arg(name)).contains(cause), qPrintable(line));
            }
            QCOMPARE(contentOf(m_bench->path(name)), before);
            QCOMPARE(QDir(m_bench->path()).entryList({QString(name) + '*'}).size(), 1);
        }
    }

    void inputBeyondTheLimitsIsRefusedUnderAMemoryCap() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizers need more memory than the cap.");
#endif
        const QString capped = "ulimit -d 400000; ";
        const QString header = "echo video,frame,track,class,score,x,y,w,h; ";
        const QString import = " | stakeout import a /dev/stdin --fps 5";
        QVERIFY(refusalOf(capped + "(" + header + "yes | tr -d '\\n')" + import).contains("longer than 1 MiB"));
        QVERIFY(refusalOf(capped + "(" + header + "echo '\"'; yes)" + import).contains("never closed"));
        QVERIFY(refusalOf(capped + "(" + header + "echo x,900000000,1,car,1,1,1,1,1)" + import).contains("7 days"));
        QVERIFY(refusalOf(capped + "(" + header + "seq -f x,1,1,c%g,1,1,1,1,1 70000)" + import).contains("classes"));
        QCOMPARE(counts().videos, 2);
    }
};

STAKEOUT_TEST(FaultTest)
#include "fault_test.moc"

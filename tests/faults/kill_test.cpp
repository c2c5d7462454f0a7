#include "tests/faults/program.h"
#include "tests/support/test.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>

using namespace stakeout;

/// Kills the program at 200 random moments in all. STAKEOUT_KILL_ROUNDS multiplies that.
class KillTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{1};
    const int m_rounds = std::max(1, qEnvironmentVariableIntValue("STAKEOUT_KILL_ROUNDS"));

    /// Whether it was killed, as opposed to ending well first. The time in which to aim follows the machine's load.
    bool killSomewhere(const Workbench& bench, const QString& arguments, double& windowMs) {
        QProcess process;
        bench.start(process, arguments);
        QThread::usleep(ulong(1000 * m_random.bounded(windowMs)));
        process.kill();
        process.waitForFinished(-1);
        const bool killed = process.exitStatus() == QProcess::CrashExit;
        if (!killed && process.exitCode() != 0) {
            throw Error(process.readAllStandardError());
        }
        windowMs *= killed ? 1.015 : 0.85;
        return killed;
    }

    static double millisecondsOf(const Workbench& bench, const QString& arguments) {
        QElapsedTimer timer;
        timer.start();
        if (const ToolResult result = bench.shell("stakeout " + arguments); !result.succeeded) {
            throw Error(result.errors);
        }
        return double(timer.elapsed());
    }

private slots:
    void noVideoIsHalfPresentAndRunningAgainFinishes_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("kills");
        QTest::newRow("import") << "import %1 tracks.csv --fps 5" << 70;
        QTest::newRow("ingest") << "ingest %1 footage --detector motion" << 25;
        QTest::newRow("merge") << "merge %1 part" << 15;
    }

    void noVideoIsHalfPresentAndRunningAgainFinishes() {
        QFETCH(QString, command);
        QFETCH(int, kills);
        const Workbench bench;
        bench.writeTracks("tracks.csv", 24, 60);
        QVERIFY(command.startsWith("ingest") ? bench.writeFootage(2)
                                             : bench.shell("stakeout import part tracks.csv --fps 5").succeeded);
        // The footage's moving bar may be taken for either class.
        bench.write("person.json", R"({"nodes": [{"name": "it", "class": "person"}]})");
        bench.write("vehicle.json", R"({"nodes": [{"name": "it", "class": "vehicle"}]})");
        double windowMs = millisecondsOf(bench, command.arg("whole"));
        const QMap<QString, std::int64_t> whole = boxesByVideo(archive::Archive(bench.path("whole")));
        const QString query = bench.returns("whole", "person.json").isEmpty() ? "vehicle.json" : "person.json";
        const QJsonArray returns = bench.returns("whole", query);
        QVERIFY(!whole.isEmpty() && whole.first() > 0 && !returns.isEmpty());

        for (int killed = 0; killed < kills * m_rounds;) {
            const bool died = killSomewhere(bench, command.arg("victim"), windowMs);
            killed += died;
            if (!QFile::exists(bench.path("victim"))) {
                continue;
            }
            // A copy is examined, so that it is the program that meets what the crash left.
            QVERIFY(
                bench.shell("rm -f copy*; cp victim copy; [ ! -e victim-wal ] || cp victim-wal copy-wal").succeeded);
            const archive::Archive copy(bench.path("copy"));
            QVERIFY(passesIntegrityCheck(copy));
            const QMap<QString, std::int64_t> present = boxesByVideo(copy);
            for (auto video = present.begin(); video != present.end(); ++video) {
                QCOMPARE(*video, whole.value(video.key()));
            }
            if (!died || present == whole || m_random.bounded(4) == 0) {
                millisecondsOf(bench, command.arg("victim"));
                QCOMPARE(boxesByVideo(archive::Archive(bench.path("victim"))), whole);
                QCOMPARE(bench.returns("victim", query), returns);
                QVERIFY(QFile::remove(bench.path("victim")));
            }
        }
    }

    void everyAcknowledgedMarkIsThere() {
        constexpr std::size_t marksInAFile = 100;
        const Workbench bench;
        bench.writeTracks("tracks.csv", 1, 200);
        QByteArray rows = "video,start_frame,end_frame,x,y,w,h,relevant\n";
        for (std::size_t i = 0; i < marksInAFile; ++i) {
            rows += QString("v0,%1,%1,1,2,3,4,1\n").arg(i).toUtf8();
        }
        bench.write("marks.csv", rows);
        millisecondsOf(bench, "import a tracks.csv --fps 5");
        double windowMs = millisecondsOf(bench, "mark a meeting marks.csv --author first");

        std::int64_t stored = marksInAFile;
        for (int run = 0, killed = 0; killed < 90 * m_rounds; ++run) {
            const bool died = killSomewhere(bench, QString("mark a meeting marks.csv --author %1").arg(run), windowMs);
            killed += died;
            const archive::Archive archive(bench.path("a"));
            QVERIFY(passesIntegrityCheck(archive));
            const std::int64_t added = archive.counts().marks - stored;
            QVERIFY(added == marksInAFile || (died && added == 0));
            stored += added;
        }
    }
};

STAKEOUT_TEST(KillTest)
#include "kill_test.moc"

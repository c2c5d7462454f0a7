#include "tests/commands/terminal.h"

using namespace stakeout;

class OutputsTest : public QObject {
    Q_OBJECT

    Terminal m_site;

    QByteArray hashes() const {
        return m_site.run("find . -type f ! -name '*-shm' ! -name '*-wal' | sort | xargs sha256sum");
    }

private slots:
    void initTestCase() {
        m_site.importMeetings(2);
        m_site.mark("meeting", {{1, true}, {2, false}});
        QVERIFY(m_site.writeFootage(1));
        m_site.write("events.csv", "video,activity,start_frame,end_frame\nv0,meeting,25,99\n");
        m_site.write("q.json", R"({"version": 1, "nodes": [{"name": "p", "class": "person"}]})");
        m_site.run("mkdir frames; ff -i footage/clip1.avi -frames:v 5 frames/%03d.png; cp footage/clip1.avi recording; "
                   "stakeout ingest a.stakeout recording --detector motion; "
                   "stakeout ingest a.stakeout frames --fps 10 --detector motion; cp a.stakeout other; "
                   "ln -s a.stakeout soft; ln other other-hard; ln -s other other-soft; ln -s . here; "
                   "ln -s a.stakeout-journal dangling; ln recording recording-hard");
    }

    void nothingPreciousIsWrittenOver_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* reason, const QStringList& paths) {
            for (const QString& path : paths) {
                QTest::newRow(qPrintable(path)) << path << reason;
            }
        };
        add("archive itself", {"a.stakeout", "soft", "here/frames/../a.stakeout"});
        add("beside itself", {"a.stakeout-wal", "here/a.stakeout-shm", "dangling", "other-wal"});
        add("is an archive", {"other", "other-hard", "other-soft"});
        add("is footage", {"recording", "recording-hard", "footage/clip1.avi", "frames/003.png", "frames/000.png"});
        add("is a folder", {"footage"});
        add("missing", {"absent/out"});
    }

    void nothingPreciousIsWrittenOver() {
        QFETCH(QString, path);
        QFETCH(QString, reason);
        const QByteArray before = hashes();
        for (const char* command :
             {"export a.stakeout --output ", "export a.stakeout --output new.csv --videos ",
              "search a.stakeout meeting --save-refined ", "evaluate a.stakeout meeting --save-refined ",
              "train a.stakeout --truth events.csv --output "}) {
            VERIFY_SAYS(m_site.refusal(QString("stakeout ") + command + path), reason);
        }
        QCOMPARE(hashes(), before);
    }

    void aHardLinkToTheArchiveIsRefused() {
        VERIFY_SAYS(m_site.refusal("stakeout export other --output other-hard"), "archive itself");
    }

    void evidenceDoesNotTakeTheNameOfASideFile() {
        VERIFY_SAYS(m_site.refusal("stakeout evidence a.stakeout meeting a.stakeout-journal"), "beside itself");
    }

    void inputsAndOtherOutputsAreSpared() {
        const QByteArray before = hashes();
        for (const char* line : {"stakeout search a.stakeout q.json --save-refined here/q.json",
                                 "stakeout evaluate a.stakeout meeting --truth events.csv --save-refined events.csv",
                                 "stakeout train a.stakeout --truth events.csv --output ./events.csv"}) {
            VERIFY_SAYS(m_site.refusal(line), "also an input");
        }
        for (const char* line : {"stakeout export a.stakeout --output new.csv --videos here/new.csv",
                                 "stakeout export a.stakeout --videos marks.csv >>marks.csv"}) {
            VERIFY_SAYS(m_site.refusal(line), "another output");
        }
        VERIFY_SAYS(m_site.refusal("stakeout export a.stakeout >>a.stakeout"), "archive itself");
        QCOMPARE(hashes(), before);
    }

    void anOrdinaryFileIsReplacedThroughItsLink() {
        m_site.run("echo old >plain; ln -s plain link; stakeout export a.stakeout --output link; test -L link");
        QCOMPARE(contentOf(m_site.path("plain")), m_site.run("stakeout export a.stakeout"));
    }

    void aRedirectedOutputIsWrittenInto() {
        m_site.run("echo first >log; stakeout export a.stakeout --output log >>log");
        QCOMPARE(contentOf(m_site.path("log")), "first\n" + m_site.run("stakeout export a.stakeout"));
    }

    void aPipeIsWrittenInto_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("tracks") << "export a.stakeout --output";
        QTest::newRow("videos") << "export a.stakeout --videos";
        QTest::newRow("query") << "search a.stakeout meeting --save-refined";
    }

    void aPipeIsWrittenInto() {
        QFETCH(QString, command);
        m_site.run(QString("stakeout %1 wanted; rm -f pipe; mkfifo pipe; timeout 60 cat pipe >got & stakeout %1 pipe; "
                           "wait; test -p pipe; test -s got; cmp got wanted")
                       .arg(command));
    }
};

STAKEOUT_TEST(OutputsTest)
#include "outputs_test.moc"

#include "tests/commands/terminal.h"
#include "vocabulary/vocabulary.h"

using namespace stakeout;

/// Which query and which footage a mark belongs to.
class MarksTest : public QObject {
    Q_OBJECT

    std::optional<Terminal> m_terminal;

    QByteArray run(const QString& line) const { return m_terminal->run(line); }

    void writeQuery(const QString& path, const QByteArray& attribute, const QByteArray& name = "q") const {
        m_terminal->write(path, R"({"name": ")" + name +
                                    R"(", "nodes": [{"name": "p", "class": "person", "attributes": [")" + attribute +
                                    R"("]}]})");
    }

    /// All marks are on the same volume, so one under the same query takes the last one's place.
    void mark(const QString& arguments, const QByteArray& note, const QByteArray& video = "v0") const {
        m_terminal->write("m.csv", "video,start_frame,end_frame,relevant,note\n" + video + ",1,5,1," + note);
        run("stakeout mark " + arguments + " m.csv");
    }

    QString marks(const QString& column = "query", const QString& archive = "a") const {
        return run(QString("sqlite3 %2 'SELECT %1, note FROM marks ORDER BY note'").arg(column, archive))
            .trimmed()
            .replace('\n', ' ');
    }

    void film(const QString& file, const QString& source, int seconds) const {
        run(QString("ff -f lavfi -i %1=s=160x120:r=10 -t %2 -c:v mjpeg %3")
                .arg(source, QString::number(seconds), file));
    }

private slots:
    void init() {
        m_terminal.emplace().writeTracks("tracks.csv", 1, 100);
        run("stakeout import a tracks.csv --fps 10; mkdir one two");
        writeQuery("one/q.json", "moving");
        writeQuery("two/q.json", "stationary");
    }

    void anEditKeepsAQuerysMarksAndANamesakeNeverTakesThem() {
        mark("a one/q.json", "1");
        mark("a two/q.json", "2");
        QCOMPARE(marks(), "q|1 q (2)|2");
        QCOMPARE(m_terminal->json("stakeout search a two/q.json --json")["query"], "q (2)");
        writeQuery("two/q.json", "fast");
        mark("a two/q.json", "3");
        run("mv one/q.json moved.json");
        mark("a moved.json", "4");
        QCOMPARE(marks(), "q (2)|3 q|4");

        writeQuery("moved and edited.json", "appearing");
        mark("a 'moved and edited.json' --edited", "5");
        mark("a 'moved and edited.json'", "6");
        mark("a 'q (2)'", "7");
        QCOMPARE(marks(), "q|6 q (2)|7");
    }

    void anEditedTemplateIsSavedAndLeavesTheTemplatesMarksAlone() {
        mark("a meeting", "1");
        QCOMPARE(run("sqlite3 a 'SELECT name FROM queries'"), "");
        writeQuery("mine.json", "moving", "meeting");
        mark("a mine.json", "2");
        QCOMPARE(marks(), "meeting|1 meeting (2)|2");
        QCOMPARE(run("sqlite3 a 'SELECT name FROM queries'"), "meeting (2)\n");
        m_terminal->write("e.csv", "video,activity,start_frame,end_frame\nv0,meeting,1,50\n");
        QCOMPARE(m_terminal->json("stakeout evaluate a mine.json --truth e.csv --json")["events"], 1);
    }

    void mergingBackAndForthAddsNothing() {
        run("cp a b; sqlite3 a \"INSERT INTO evaluations VALUES ('e', '[1]')\"; sqlite3 b \"INSERT INTO evaluations "
            "VALUES ('e', '[2]')\"");
        mark("a one/q.json", "1");
        mark("b two/q.json", "2");
        for (const char* attribute : {"fast", "appearing", "disappearing"}) {
            run("stakeout merge a b; stakeout merge b a");
            writeQuery("two/q.json", attribute);
            mark("b two/q.json", "2");
        }
        QCOMPARE(marks(), "q|1 q (2)|2");
        QCOMPARE(marks("query", "b"), "q (2)|1 q|2");
        QCOMPARE(
            run("for f in a b; do sqlite3 $f 'SELECT count(*) FROM queries; SELECT count(*) FROM evaluations'; done"),
            "2\n2\n2\n2\n");
    }

    void marksAndTheStartStayWithTheirFootage_data() {
        QTest::addColumn<QString>("replace");
        QTest::newRow("ingest") << "stakeout ingest a gate.avi --detector motion --replace";
        QTest::newRow("import") << "stakeout import a gate.csv --video gate.avi --replace";
        QTest::newRow("merge") << "stakeout ingest b gate.avi --detector motion; stakeout merge a b --replace";
    }
    void marksAndTheStartStayWithTheirFootage() {
        QFETCH(QString, replace);
        m_terminal->write("gate.csv", "frame,track,x,y,w,h\n1,1,5,5,9,20\n");
        film("gate.avi", "testsrc", 2);
        run("stakeout ingest a gate.avi --detector motion; stakeout video a gate --start '2024-03-11 11:20'; cp "
            "gate.avi kept.avi");
        mark("a meeting", "1", "gate");
        const Video earlier = archive::Archive(m_terminal->path("a")).videoNamed("gate").value();
        film("gate.avi", "testsrc2", 3);
        run(replace + "; stakeout relink a kept.avi");
        const archive::Archive archive(m_terminal->path("a"));
        const Video marked = archive.videoNamed(archive.marks().at(0).volume.video).value();
        QVERIFY(marked.footageSha256 == earlier.footageSha256 && marked.start == earlier.start);
        QVERIFY(marked.path.endsWith("kept.avi"));
        QVERIFY(archive.videoNamed("gate").value().start != earlier.start);
    }

    void aFileThatHasOnlyGrownIsTheSameFootage_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("early");
        QTest::addColumn<QString>("between");
        QTest::newRow("header rewritten") << "gate.mp4" << "ff -i whole.mp4 -c copy -frames:v 25 gate.mp4" << "true";
        QTest::newRow("appended to") << "gate.ts" << "head -c $(($(wc -c <whole.ts) / 2)) whole.ts >gate.ts" << "true";
        QTest::newRow("ingested at format 1") << "gate.ts" << "head -c $(($(wc -c <whole.ts) / 2)) whole.ts >gate.ts"
                                              << "sqlite3 a 'DELETE FROM footage'";
    }
    void aFileThatHasOnlyGrownIsTheSameFootage() {
        QFETCH(QString, file);
        QFETCH(QString, early);
        QFETCH(QString, between);
        const QString whole = QString(file).replace("gate", "whole");
        const QString ingest = "stakeout ingest a " + file + " --detector motion --replace";
        run("ff -f lavfi -i testsrc=s=160x120:r=10:d=6 -pix_fmt yuv420p -g 10 " + whole + "; " + early + "; " + ingest);
        run("stakeout video a gate --start '2024-03-11 11:20'; " + between);
        mark("a meeting", "1", "gate");
        run("cp " + whole + ' ' + file + "; " + ingest);
        QCOMPARE(marks("video"), "gate|1");
        const Video grown = archive::Archive(m_terminal->path("a")).videoNamed("gate").value();
        QVERIFY(grown.frames == 60 && grown.startSource == StartSource::User);
    }

    void aMarkBeyondTheEndIsRefusedWithTheRest() {
        m_terminal->write("m.csv", "video,start_frame,end_frame,relevant\nv0,90,99,1\nv0,90,100,1\n");
        const QString refusal = m_terminal->refusal("stakeout mark a one/q.json m.csv");
        VERIFY_SAYS(refusal, "line 3");
        VERIFY_SAYS(refusal, "last frame is 99");
        QCOMPARE(run("sqlite3 a 'SELECT * FROM marks; SELECT * FROM queries'"), "");
    }

    void aVideoIsFoundWhateverItsNameStartsWith() {
        for (const QByteArray name : {" door", "'=sum", "=gate"}) {
            archive::Archive(m_terminal->path("a")).addVideo({{.name = name, .fps = 10, .frames = 50}});
            mark("a meeting", "1", name);
            mark("a meeting", "2", '"' + name + '"');
        }
        QCOMPARE(marks("video, query").split("|meeting|2").size(), 4);
        QCOMPARE(run("sqlite3 a 'SELECT video FROM marks ORDER BY id'"), " door\n'=sum\n=gate\n");
    }

    void weightsThatDoNotFitAreNotStored() {
        // A whole network, of one input.
        const QByteArray network = R"([{"inputs": 1, "outputs": 1, "float32": "AAAAAAAAAAA="}])";
        QJsonObject weights = QJsonDocument::fromJson(vocabulary::shippedWeights()).object();
        weights["same_entity"] = QJsonDocument::fromJson(network).array();
        m_terminal->write("w.json", QJsonDocument(weights).toJson());
        VERIFY_SAYS(m_terminal->refusal("stakeout train a --use w.json"), "concepts");
        QCOMPARE(run("sqlite3 a '.tables concept%'"), "");
    }
};

STAKEOUT_TEST(MarksTest)
#include "marks_test.moc"

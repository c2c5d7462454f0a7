#include "formats/csv_writer.h"
#include "formats/date_text.h"
#include "formats/event_csv.h"
#include "formats/fields.h"
#include "formats/video_csv.h"
#include "tests/formats/reading.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace stakeout;
using namespace stakeout::formats;

class TableTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    const QByteArray m_header = "video,frame,track,class,score,x,y,w,h\n";
    const QByteArray m_rows = "gate,0,7,person,0.5,1200.25,-2,30,40\ngate,6,7,person,1,1201,3,30,40.5\n";

private slots:
    void everySpellingReadsAsTheCleanFile_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray clean = m_header + m_rows;
        const auto with = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF" + with("\n", "\r\n"));
        QTest::newRow("old Mac") << with("\n", "\r");
        QTest::newRow("no last newline") << clean.chopped(1);
        QTest::newRow("UTF-16 with tabs") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(with(",", "\t"))));
        QTest::newRow("decimal commas") << with(",", ";").replace(".", ",").replace("1200,", "1.200,");
        QTest::newRow("thousands") << with("1200.25", "\"1,200.25\"");
        QTest::newRow("separator hint") << QByteArray("sep=;\n" + with(",", ";"));
        QTest::newRow("spaces") << with(",", " , ");
        QTest::newRow("all quoted") << QByteArray('"' + with(",", "\",\"").replace("\n", "\"\n\"").chopped(1));
        QTest::newRow("title and empty rows") << QByteArray("Gate, March,,\n,,,\n" + with("\n", ",,\n\n,,,\n"));
        QTest::newRow("capitals")
            << with("video,frame,track,class", "Video,FRAME,Track ID,Class").replace("person", "Person");
        QTest::newRow("whole numbers as decimals") << with(",6,", ",6.0,").replace(",30,", ",3E+01,");
        QTest::newRow("two files joined") << QByteArray(clean + clean);
        QTest::newRow("other columns, in another order") << QByteArray(
            "h,w,y,x,note,score,class,track,frame,video\n40.5,30,3,1201,\"two\nlines\",1,person,7,6,gate\n"
            "40,30,-2,1200.25,,0.5,person,7,0,gate\n");
    }

    void everySpellingReadsAsTheCleanFile() {
        QFETCH(QByteArray, content);
        const ReadFile read = readFile(m_folder.write("tracks.csv", content));
        const Tracklet expected{
            .name = "7",
            .classes = {{"person", 1}},
            .boxes = {{Frame(0), 0, {1200.25, -2, 30, 40}, 0.5}, {Frame(6), 0, {1201, 3, 30, 40.5}, 1}}};
        QCOMPARE(read.source.video.name, "gate");
        QVERIFY(read.tracks.tracklets == std::vector{expected});
    }

    void aBadRowIsNamedByItsLine_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QByteArray& row, const char* cause) {
            QTest::newRow(row.left(50)) << row << QString(cause);
        };
        add("gate,9,7,person,1,NaN,0,1,1", "x is \"NaN\"");
        add("gate,9,7,person,inf,0,0,1,1", "score is \"inf\"");
        add("gate,9,7,person,1,0,0,-1,1", "negative");
        add("gate,9,7,person,1,1e300,0,1,1", "beyond");
        add("gate,99999999999,7,person,1,0,0,1,1", "whole number");
        add("gate,-1,7,person,1,0,0,1,1", "whole number");
        add("gate,1.5,7,person,1,0,0,1,1", "whole number");
        add("gate,9,7,person,1,0,0", "w is missing");
        add("gate,9,7,person,1,0,5,0,1,1", "more fields");
        add("gate,6,7,person,1,0,0,1,1", "at line 3");
        add("\"gate,9,7,person,1,0,0,1,1", "never closed");
        add("caf\xE9,9,7,person,1,0,0,1,1", "UTF-8");
        add(QByteArray(3 << 20, 'x'), "longer than");
    }

    void aBadRowIsNamedByItsLine() {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        const QString message = errorOf([&] { readFile(m_folder.write("bad.csv", m_header + m_rows + row + '\n')); });
        QVERIFY2(message.contains("bad.csv, line 4") && message.contains(cause), qPrintable(message));
    }

    void aNumberThatCouldBeEitherIsRefused() {
        QVERIFY(!Dialect{';'}.number("1,234") && !Dialect{';'}.number("1.234") && !Dialect{';'}.number("9.000", true));
        QCOMPARE(Dialect{';'}.number("1.920", true), 1920);
        QCOMPARE(Dialect{';'}.number("0,234"), 0.234);
    }

    void shortDecimalsAreRoundedAsLongOnesAre() {
        QRandomGenerator random(1);
        for (int i = 0; i < 20'000; ++i) {
            const QByteArray text = QByteArray::number(random.bounded(5000.0), 'f', random.bounded(11));
            QVERIFY2(Dialect().number(text.toStdString()) == text.toDouble(), text);
        }
    }

    void gzipIsReadAndACutOffOneIsRefused() {
        m_folder.write("t.csv", m_header + m_rows);
        QVERIFY(runTool(m_folder.path(), "gzip -c t.csv > t.csv.gz; head -c -9 t.csv.gz > cut.csv.gz").succeeded);
        QCOMPARE(readFile(m_folder.path("t.csv.gz")).source.boxCount, 2);
        QVERIFY(errorOf([&] { readFile(m_folder.path("cut.csv.gz")); }).contains("cut off"));
    }

    void namesSurviveWritingAndAreNotFormulas() {
        for (const QString name :
             {"gate 2", "a \"b\", c", " padded ", "门口 ворота", "=1+1", "'=x", "-5", "@a", "#1", "a\nb"}) {
            const QByteArray field = QByteArray::fromStdString(csvField(name));
            QVERIFY(!field.startsWith('=') && !field.startsWith('@'));
            const QString path = m_folder.write("n.csv", m_header + field + ",0,1,car,1,0,0,1,1\n");
            QCOMPARE(readFile(path).source.video.name, name);
        }
    }

    void readsDatesAsTheyAreWritten() {
        for (const char* text :
             {"2018-03-25T13:10:00", "2018-03-25 13:10", "2018/03/25 13:10:00.000", "25.03.2018 13:10",
              "3/25/2018 1:10:00 PM", "25/03/18 13:10", "25 Mar 2018 13:10", "March 25, 2018 13:10",
              "2018-03-25T15:10:00+02:00", "2018-03-25T13:10:00Z", "2018-03-25 08:10:00 -0500"}) {
            QCOMPARE(isoTextOf(timeFromText(text)), "2018-03-25T13:10:00");
        }
        QCOMPARE(isoTextOf(timeFromText("2018-07-01 12:00:00.5", "Europe/Paris")), "2018-07-01T10:00:00.500");
        QVERIFY(errorOf([] { timeFromText("03/05/2018 13:10"); }).contains("day or the month"));
        QVERIFY(errorOf([] { timeFromText("43164.54861"); }).contains("not a date"));
        QVERIFY(errorOf([] { timeFromText("2018-02-30 10:00"); }).contains("not a date"));
    }

    void oneDateSettlesTheOrderOfAllInAVideoList() {
        TextFile file(
            m_folder.write("v.csv", "video,fps,start\na,30000/1001,03/05/2018 10:00\nb,25,13/05/2018 10:00\nc,1,\n"));
        const std::vector<Video> videos = readVideosCsv(file);
        QCOMPARE(isoTextOf(*videos.at(0).start), "2018-05-03T10:00:00");
        QCOMPARE(videos[0].fps, 30000 / 1001.0);
        QVERIFY(!videos.at(2).start);
    }

    void readsEventsAndMarks() {
        const QString events =
            m_folder.write("e.csv", "video,activity,start_frame,end_frame,x,y,w,h\na,U-Turn,3,9,,,,\n");
        QVERIFY((readEventsCsv(events) == std::vector<Event>{{"u-turn", {"a", {Frame(3), Frame(9)}}}}));
        TextFile marks(m_folder.write(
            "m.csv", "Video;Start Frame;End Frame;x;y;w;h;Relevant\na;1;2;0,5;1;2;3;TRUE\na;4;5;0;1;2;3;\n"));
        const std::vector<MarkRow> rows = readMarksCsv(marks);
        QCOMPARE(rows.size(), 1U);
        QVERIFY(rows[0].mark.relevant && rows[0].mark.volume.box.x == 0.5);
    }
};

STAKEOUT_TEST(TableTest)
#include "table_test.moc"

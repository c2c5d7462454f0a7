#include "tests/commands/terminal.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;

class SimilarCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itRanksTracksAndSaysHowToDescribeThoseOfAnOldArchive() {
        const Terminal site;
        // One walks by each second: red, green, and red again.
        writeToyVideo(site.path("v.mp4"), 3, [](QPainter& painter, double time) {
            paintToyPerson(painter, toyPersonAt(100, 100), int(time) == 1 ? Qt::green : Qt::red);
        });
        QByteArray rows = "frame,track,class,x,y,w,h\n";
        for (int frame = 0; frame < 18; ++frame) {
            rows += QString("%1,%2,person,92,52,16,48\n").arg(frame).arg(frame / 6).toUtf8();
        }
        site.write("v.csv", rows);
        site.run("stakeout import a.stakeout v.csv --video v.mp4");
        const QString ask = "stakeout similar a.stakeout --video V --json --track ";
        const QJsonValue matches = site.json(ask + '0').value("matches");
        QCOMPARE(matches.toArray().size(), 2);
        QVERIFY(matches[0]["video"] == "v" && matches[0]["track"] == "2" && matches[1]["track"] == "1");
        QVERIFY(matches[0]["probability"].toDouble() > 0.9 && matches[1]["probability"].toDouble() < 0.1);
        QCOMPARE(site.json(ask + "0 --top 1").value("matches").toArray().size(), 1);
        VERIFY_SAYS(site.refusal(ask + '9'), "no track \"9\"");
        VERIFY_SAYS(site.refusal("stakeout similar a.stakeout --video v", 2), "--track");

        site.run("sqlite3 a.stakeout 'DELETE FROM descriptors'");
        VERIFY_SAYS(site.refusal(ask + '0'), "--update");
        QCOMPARE(site.json(ask + "0 --update").value("matches"), matches);
    }
};

STAKEOUT_TEST(SimilarCommandTest)
#include "similar_test.moc"

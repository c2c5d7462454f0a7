#include "tests/commands/terminal.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;

class ChangesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void importedFootageIsReadWhenAskedAndThenAnswers() {
        const Terminal site;
        writeToyVideo(site.path("v0.mp4"), 24, [](QPainter& painter, double time) {
            painter.fillRect(QRect(150, 120, 18, 14), QColor(30, 30, 35, time >= 12 ? 255 : 0));
        });
        site.writeTracks("tracks.csv", 1, 10);
        site.run("stakeout import a.stakeout tracks.csv --video v0.mp4");
        const QString ask = "stakeout changes a.stakeout V0 --box ";
        VERIFY_SAYS(site.refusal(ask + "0.45,0.6,0.1,0.12 --json"), "--update");
        const QJsonValue changes = site.json(ask + "0.45,0.6,0.1,0.12 --json --update").value("changes");
        QCOMPARE(changes.toArray().size(), 1);
        QVERIFY(changes[0]["video"] == "v0" && changes[0]["frame"] == 72 && changes[0]["score"].toDouble() > 0.5);
        QVERIFY(site.run(ask + "0.45,0.6,0.1,0.12").contains("12.0 s, frame 72"));
        QVERIFY(site.json(ask + "0,0,0.3,1 --json").value("changes") == QJsonArray());
        for (const char* box : {"150,120,18,14", "0,0,1", "0,0,0,1", "1,1,1,1", "nan,0,1,1"}) {
            VERIFY_SAYS(site.refusal(ask + box, 2), "from 0 to 1");
        }
        VERIFY_SAYS(site.refusal("stakeout changes a.stakeout yard --box 0,0,1,1"), "yard");
    }
};

STAKEOUT_TEST(ChangesCommandTest)
#include "changes_test.moc"

#include "archive/corrections.h"
#include "tests/commands/terminal.h"

using namespace stakeout;

class CorrectionsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreListedAndUndoneAndTheOriginalIsExported() {
        const Terminal site;
        site.importMeetings(1);
        site.run("stakeout export a.stakeout > before.csv");
        archive::Archive archive(site.path("a.stakeout"));
        const Tracklet second = archive.tracklets(archive.videos().at(0).id).at(1);
        const QString id = archive::addCorrection(
                               archive, {.video = "v0", .className = "bus", .path = pathOf(second), .author = "day"})
                               .value()
                               .id;
        QVERIFY(site.returns("a.stakeout").isEmpty() && site.run("stakeout export a.stakeout").contains("bus"));
        site.run("stakeout export a.stakeout --original | cmp - before.csv");
        site.run("stakeout import a.stakeout tracks.csv --fps 10");
        QVERIFY(site.run("stakeout corrections a.stakeout").contains("Class set to bus, by day"));

        const QJsonValue undone =
            site.json("export STAKEOUT_AUTHOR=night; stakeout corrections a.stakeout --json --undo " + id)
                .value("corrections");
        QVERIFY(undone[0]["undone_by"] == "night" && undone[0]["applies"] == false);
        site.run("stakeout export a.stakeout | cmp - before.csv");
        QVERIFY(!site.returns("a.stakeout").isEmpty());
        QVERIFY(site.run("stakeout corrections a.stakeout --redo " + id).contains("Applied"));
        VERIFY_SAYS(site.refusal("stakeout corrections a.stakeout --undo 7"), "no correction");
    }
};

STAKEOUT_TEST(CorrectionsCommandTest)
#include "corrections_test.moc"

#include "tests/commands/terminal.h"

using namespace stakeout;

class NamesTest : public QObject {
    Q_OBJECT

    static QString scoped(const Terminal& site, const QByteArray& cameras) {
        return site.write("q.json", R"({"version": 1, "nodes": [{"name": "p", "class": "person"}],
                                        "scope": {"cameras": [)" +
                                        cameras + "]}}");
    }

    static QStringList videosIn(const Terminal& site, const QByteArray& cameras) {
        QStringList videos;
        for (const QJsonValue found : site.returns("a.stakeout", scoped(site, cameras))) {
            videos << found["video"].toString();
        }
        videos.sort();
        videos.removeDuplicates();
        return videos;
    }

private slots:
    void aScopeFindsItsCameraInAnyLetterCase() {
        const Terminal site;
        site.importMeetings(3);
        site.run("stakeout video a.stakeout V0 --camera Süd; stakeout video a.stakeout v1 --camera SÜD");
        QCOMPARE(archive::Archive(site.path("a.stakeout")).videoNamed("v1")->camera, "Süd");
        QCOMPARE(videosIn(site, R"("sÜd")"), (QStringList{"v0", "v1"}));
    }

    void newFootageJoinsItsCameraInAnyLetterCase() {
        const Terminal site;
        site.importMeetings(1);
        site.writeTracks("more.csv", 1, 50, "w");
        QVERIFY(site.writeFootage(1));
        site.run("stakeout import a.stakeout more.csv --fps 10 --camera V0; "
                 "stakeout ingest a.stakeout footage --detector motion --camera V0");
        const archive::Archive archive(site.path("a.stakeout"));
        QCOMPARE(archive.counts().videos, 3);
        QCOMPARE(archive.cameras().size(), 1U);
    }

    void aScopeWithAnAbsentCameraIsRefused() {
        const Terminal site;
        site.importMeetings(2);
        scoped(site, R"("v0", "nroth")");
        for (const char* line : {"stakeout search a.stakeout q.json", "stakeout search a.stakeout q.json --refine",
                                 "stakeout evidence a.stakeout q.json out"}) {
            const QString message = site.refusal(line);
            VERIFY_SAYS(message, "\"nroth\"");
            VERIFY_SAYS(message, "v0, v1");
        }
    }

    void namesThatDifferOnlyInCaseStayApart() {
        const Terminal site;
        site.writeTracks("lower.csv", 1, 100, "gate");
        site.writeTracks("upper.csv", 1, 90, "Gate");
        site.run("stakeout import a.stakeout lower.csv upper.csv --fps 10");
        QCOMPARE(videosIn(site, R"("Gate0")"), QStringList{"Gate0"});
        QCOMPARE(videosIn(site, R"("GATE0")"), (QStringList{"Gate0", "gate0"}));
        VERIFY_SAYS(site.refusal("stakeout remove a.stakeout GATE0 --yes"), "Gate0, gate0");
        VERIFY_SAYS(site.run("stakeout remove a.stakeout gate0 --yes"), "Removed 1");
        VERIFY_SAYS(site.run("stakeout remove a.stakeout GATE0 Gate0 --yes"), "Removed 1");
    }

    void anExportFindsItsVideoInAnyLetterCase() {
        const Terminal site;
        site.importMeetings(2);
        site.write("events.csv", "video,activity,start_frame,end_frame\nv0,meeting,1,9\nv1,meeting,25,99\n");
        site.run("stakeout import a.stakeout events.csv");
        QCOMPARE(site.run("stakeout export a.stakeout --format events --video V1 | tail -n +2"),
                 "v1,meeting,25,99,,,,\n");
        VERIFY_SAYS(site.refusal("stakeout export a.stakeout --video v2"), "no video named \"v2\"");
    }
};

STAKEOUT_TEST(NamesTest)
#include "names_test.moc"

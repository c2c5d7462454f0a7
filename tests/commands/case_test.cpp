#include "tests/commands/terminal.h"
#include "tests/support/filmed_archive.h"

using namespace stakeout;

class CaseCommandTest : public QObject {
    Q_OBJECT

    Terminal m_site;
    FilmedArchive m_filmed;

    QString onCase(const QString& options) const { return "stakeout case " + m_filmed.path() + ' ' + options; }
    QString report(const QString& options) const { return "stakeout report " + m_filmed.path() + ' ' + options; }

private slots:
    void aCaseIsGatheredAndEdited() {
        m_site.write("walker.json", R"({"version": 1, "nodes": [{"name": "p", "class": "person"}],
                                        "scope": {"cameras": ["gate"]}})");
        QCOMPARE(m_site.run(onCase("--new --title Gate")), "Case 1: Gate\n");
        m_site.run(onCase("1 --add-video gate-1 --frames 7 --note 'a <b>'"));
        m_site.run(onCase("1 --add-video gate-1 --frames 20-30 --box 150,50,60,40 --title Runs"));
        m_site.run(onCase("1 --add-returns walker.json --top 1"));
        m_site.run(onCase("1 --item 3 --show 1 --cover 0,0,40,40 --note fast"));
        const QJsonValue items = QJsonDocument::fromJson(m_site.run(onCase("1 --json")))["items"];
        QCOMPARE(items[0]["query"], "walker");
        QCOMPARE(items[1]["kind"], "frame");
        QCOMPARE(m_site.run(onCase("1 --item 1 --remove")),
                 "Case 1: Gate\n1  Frame  gate-1  7-7  a <b>\n2  Runs  gate-1  20-30  fast\n");
        QCOMPARE(m_site.run(onCase("")), "Case 1: Gate\n");
    }

    void aRefusalChangesNothing() {
        const QByteArray before = m_site.run(onCase("--json") + "; " + onCase("1 --json"));
        VERIFY_SAYS(m_site.refusal(onCase("2")), "--new");
        VERIFY_SAYS(m_site.refusal(onCase("1 --new")), "already");
        VERIFY_SAYS(m_site.refusal(onCase("2 --new --add-video gate-0 --frames 50-60")), "ends at frame 59");
        VERIFY_SAYS(m_site.refusal(onCase("1 --add-video gate-0 --frames 9-3"), 2), "not a frame");
        VERIFY_SAYS(m_site.refusal(onCase("1 --item 1 --cover 1,2,3"), 2), "not a box");
        VERIFY_SAYS(m_site.refusal(onCase("1 --item 9 --remove")), "only 2");
        VERIFY_SAYS(m_site.refusal(onCase("1 --item 1 --show 77 --note lost")), "no track");
        VERIFY_SAYS(m_site.refusal(onCase("1 --add-trail nobody")), "no identity");
        VERIFY_SAYS(m_site.refusal(onCase("1 --remove")), "not empty");
        QCOMPARE(m_site.run(onCase("--json") + "; " + onCase("1 --json")), before);
    }

    void aReportIsRedactedOnlyKnowingly() {
        VERIFY_SAYS(m_site.refusal(report("1 out --redact")), "--unreviewed");
        VERIFY_SAYS(m_site.refusal(report("1 out --unreviewed"), 2), "--redact");
        QCOMPARE(m_site.run(report("1 out --redact --unreviewed")), m_site.path("out/report.html\n").toUtf8());
        QCOMPARE(m_site.run("cd out; sha256sum --quiet -c SHA256SUMS; ls clips"), "0002-gate-1-redacted.mp4\n");
        VERIFY_SAYS(m_site.refusal(report("1 out")), "already there");
    }
};

STAKEOUT_TEST(CaseCommandTest)
#include "case_test.moc"

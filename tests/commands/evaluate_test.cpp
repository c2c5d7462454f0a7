#include "tests/commands/terminal.h"

using namespace stakeout;

class EvaluateCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Terminal> m_site;

    QJsonObject evaluated(const QString& options = {}) const {
        return m_site->json("stakeout evaluate a.stakeout meeting --json " + options);
    }

private slots:
    /// Of four returns the first and third are true, and one more event is never returned.
    void init() {
        m_site = std::make_unique<Terminal>();
        m_site->importMeetings(4);
        const QJsonArray found = m_site->returns("a.stakeout");
        QCOMPARE(found.size(), 4);
        m_site->write("events.csv", "video,start_frame,end_frame,x,y,w,h,activity\n" +
                                        Terminal::volumeColumns(found[0]) + ",meeting\n" +
                                        Terminal::volumeColumns(found[2]) + ",meeting\n" +
                                        "v0,0,5,0,0,5,5,meeting\nv1,0,5,0,0,5,5,dance\n");
    }

    void trueEventsGiveTheFiguresWorkedOutByHand() {
        const QJsonObject report = evaluated("--truth events.csv --at 2");
        QCOMPARE(report["judge"].toString(), "events");
        QCOMPARE(report["events"].toInt(), 3);
        QCOMPARE(report["ap"].toDouble(), 55.6); // (1 + 2/3) / 3
        QCOMPARE(report["ap_strict"].toDouble(), 55.6);
        QCOMPARE(report["recall"].toDouble(), 0.67);
        QCOMPARE(report["p@2"].toDouble(), 0.5);
        QCOMPARE(report["p@5"].toDouble(), 0.4);
        QCOMPARE(report["interval@5"].toArray(), (QJsonArray{0.118, 0.769}));
        QCOMPARE(report["curve"].toArray(), (QJsonArray{QJsonArray{0.3333, 1}, QJsonArray{0.6667, 0.6667}}));
        QCOMPARE(evaluated("--truth events.csv --top 2")["ap"].toDouble(), 33.3);
        VERIFY_SAYS(m_site->run("stakeout evaluate a.stakeout meeting --truth events.csv"),
                    "AP 55.6, recall 0.67 of 3");
    }

    void theRuleDecidesWhatIsAHit() {
        m_site->write("brief.csv", "video,activity,start_frame,end_frame\nv0,meeting,50,70\n");
        QCOMPARE(evaluated("--truth brief.csv")["recall"].toDouble(), 1.0);
        QCOMPARE(evaluated("--truth brief.csv --rule half")["recall"].toDouble(-1), 0.0);
    }

    void letterCaseDoesNotChangeTheFigures() {
        m_site->run("sed '2,$y/vm/VM/' events.csv >upper.csv");
        QCOMPARE(evaluated("--truth upper.csv --activity MEETING")["ap"].toDouble(), 55.6);
    }

    void marksComeBeforeTheArchivesEvents() {
        m_site->run("stakeout import a.stakeout events.csv");
        QCOMPARE(evaluated()["ap"].toDouble(), 55.6);
        m_site->mark("meeting", {{1, true}, {2, false}, {4, false}});
        const QJsonObject report = evaluated();
        QCOMPARE(report["judge"].toString(), "marks");
        QCOMPARE(report["judged@5"].toInt(), 3);
        QCOMPARE(report["p@5"].toDouble(), 1.0 / 3);
        // Only the third return is left, with its event and the missed one.
        const QJsonObject unmarked = evaluated("--activity meeting")["unmarked"].toObject();
        QCOMPARE(unmarked["returns"].toInt(), 1);
        QCOMPARE(unmarked["ap"].toDouble(), 50.0);
    }

    void blindMarksJudgeAlone() {
        m_site->mark("meeting", {{1, false}});
        VERIFY_SAYS(m_site->refusal("stakeout evaluate a.stakeout meeting --blind"), "no blind marks");
        m_site->mark("meeting", {{2, true}, {3, true}}, "blind");
        const QJsonObject report = evaluated("--blind");
        QCOMPARE(report["judged@5"].toInt(), 2);
        QCOMPARE(report["p@5"].toDouble(), 1.0);
    }

    void aMissingJudgeIsExplained() {
        const QString command = "stakeout evaluate a.stakeout meeting ";
        VERIFY_SAYS(m_site->refusal(command), "Nothing judges");
        VERIFY_SAYS(m_site->refusal(command + "--truth absent.csv"), "absent.csv");
        VERIFY_SAYS(m_site->refusal(command + "--truth events.csv --activity waltz"), "dance, meeting");
        VERIFY_SAYS(m_site->refusal(command + "--truth events.csv --blind", 2), "not both");
        VERIFY_SAYS(m_site->refusal(command + "--activity dance --blind", 2), "not both");
    }
};

STAKEOUT_TEST(EvaluateCommandTest)
#include "evaluate_test.moc"

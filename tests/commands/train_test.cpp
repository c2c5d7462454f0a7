#include "synthetic/generator.h"
#include "tests/commands/terminal.h"

using namespace stakeout;

class TrainCommandTest : public QObject {
    Q_OBJECT

    Terminal m_site;
    const QString m_learn = "stakeout train a.stakeout --concept turning-left --truth mirrored.csv ";

    /// The AP of the template turn-left against an activity.
    double leftTurnsFind(const QString& activity, const QString& archive = "a.stakeout") const {
        return m_site.json("stakeout evaluate " + archive + " turn-left --json --activity " + activity)["ap"]
            .toDouble();
    }

private slots:
    /// This user's cameras look through a mirror, so the examples of turning left are the scene's right turns.
    void initTestCase() {
        const synthetic::GeneratedScene scene = synthetic::generateScene(
            {.seed = 2, .name = "road", .activities = {"turn-left", "turn-right"}, .repeats = 4, .parkedCars = 0});
        {
            archive::Archive archive(m_site.path("a.stakeout"), archive::Archive::Mode::CreateIfAbsent);
            archive.addVideo(scene.tracked);
            archive.addEvents(scene.events);
        }
        m_site.run("cp a.stakeout b.stakeout; stakeout export a.stakeout --format events | "
                   "sed -n '1p; s/^road,turn-right,/ROAD,turning-left,/p' >mirrored.csv");
    }

    void learnedWeightsAreKeptHandedOnAndReset() {
        QCOMPARE_GT(leftTurnsFind("turn-left"), 90);
        const double shipped = leftTurnsFind("turn-right");
        QCOMPARE_LT(shipped, 50);

        m_site.run(m_learn + "--output weights.json");
        QCOMPARE(leftTurnsFind("turn-right"), shipped);
        m_site.run("stakeout train b.stakeout --use weights.json");
        QCOMPARE_GT(leftTurnsFind("turn-right", "b.stakeout"), 90);

        m_site.run(m_learn);
        QCOMPARE(m_site.returns("a.stakeout", "turn-left"), m_site.returns("b.stakeout", "turn-left"));
        m_site.run("stakeout train a.stakeout --reset");
        QCOMPARE(leftTurnsFind("turn-right"), shipped);
    }

    void badInputLeavesTheRankingAsItWas() {
        const QJsonArray before = m_site.returns("a.stakeout", "turn-left");
        QVERIFY(!before.isEmpty());
        const QString command = "stakeout train a.stakeout ";
        m_site.write("junk.json", "{}");
        m_site.write("elsewhere.csv", "video,activity,start_frame,end_frame\nlane,turning-left,1,20\n");
        VERIFY_SAYS(m_site.refusal(command + "--use junk.json"), "damaged");
        VERIFY_SAYS(m_site.refusal(command + "--use absent.json"), "absent.json");
        VERIFY_SAYS(m_site.refusal(command + "--use junk.json --output copy.json", 2), "no other option");
        VERIFY_SAYS(m_site.refusal(command + "--use junk.json --reset", 2), "no other option");
        VERIFY_SAYS(m_site.refusal(m_learn + "--reset", 2), "no other option");
        VERIFY_SAYS(m_site.refusal(command + "--truth elsewhere.csv"), "\"lane\"");
        VERIFY_SAYS(m_site.refusal(command + "--withhold trun-left", 2), "\"trun-left\"");
        VERIFY_SAYS(m_site.refusal(m_learn + "--withhold Turning-Left"), "no example");
        QCOMPARE(m_site.returns("a.stakeout", "turn-left"), before);
    }
};

STAKEOUT_TEST(TrainCommandTest)
#include "train_test.moc"

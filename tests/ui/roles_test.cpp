#include "formats/event_csv.h"
#include "query/editing.h"
#include "query/query_file.h"
#include "tests/support/drawing.h"
#include "tests/support/filmed_archive.h"
#include "tests/ui/desk.h"
#include "ui/search/coverage_dialog.h"
#include "widgets/plots/line_plot.h"
#include "widgets/video/video_view.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace stakeout;
using namespace stakeout::ui;

/// Each role's whole task, by mouse and keyboard.
class RolesTest : public QObject {
    Q_OBJECT

    static void clickPicture(const Desk& desk, double x, double y) {
        auto* view = desk.find<widgets::VideoView>();
        QTest::mouseClick(view, Qt::LeftButton, {}, view->toWidget().map(QPointF(x, y)).toPoint());
    }

    static bool showsFrame(const Desk& desk, int frame) {
        return becomes([&] {
            return desk.find<widgets::VideoView>()->annotated().frame.value == frame && desk.playback().recording();
        });
    }

    static bool hasFigures(const Desk& desk, std::size_t rankings) {
        const Evaluator& evaluator = desk.services().evaluator;
        return becomes([&] { return !evaluator.isBusy() && evaluator.figures().size() == rankings; });
    }

    static bool isMount(const Return& found) {
        static const std::vector<Event> mounts = evaluation::eventsNamed("person-mount", carPark().events);
        return evaluation::matchEvents({&found, 1}, mounts).front().has_value();
    }

private slots:
    void anAnalystAsksByExampleAddsAZoneChecksAndSaves() {
        const FilmedArchive filmed;
        archive::Archive(filmed.path()).recordFailure({.path = "/footage/night.mp4", .reason = "It has no pictures."});
        Desk desk(filmed.path());
        QVERIFY(becomes([&] { return desk.editor().isVisible() && desk.services().session.index(); }));

        QVERIFY(desk.click("archiveMode") && desk.clickRow("videos", 1));
        QVERIFY(becomes([&] { return desk.find<widgets::VideoView>()->annotated().overlays.size() == 2; }));
        Desk::type(QString(30, '.'));
        QVERIFY(showsFrame(desk, 30));
        Desk::press(Qt::Key_Z, Qt::ShiftModifier);
        QCoreApplication::processEvents();
        for (const QPoint corner : {QPoint(10, 40), QPoint(150, 40), QPoint(150, 150), QPoint(10, 150)}) {
            clickPicture(desk, corner.x(), corner.y());
        }
        Desk::press(Qt::Key_Return);
        Desk::type("kerb\r");
        QVERIFY(
            becomes([&] { return desk.inventory().zones.size() == 1 && desk.inventory().zones[0].name == "kerb"; }));
        const QList<QPushButton*> buttons = desk.find<widgets::Player>()->findChildren<QPushButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, "Done", &QPushButton::text), Qt::LeftButton);

        clickPicture(desk, 90, 70);
        clickPicture(desk, 95, 115);
        Desk::press(Qt::Key_Return);
        QVERIFY(becomes([&] { return desk.editor().isVisible() && desk.editor().query().nodes.size() >= 2; }));
        QVERIFY(desk.hasReturns());
        const auto onTheGate = [](const Return& found) { return found.volume.video.startsWith("gate"); };
        QVERIFY(!std::ranges::all_of(desk.listing().returns, onTheGate));

        const Drawing drawing(desk.window);
        drawing.select({{std::ranges::find(desk.editor().query().nodes, "vehicle", &query::Node::className)->id}});
        QCoreApplication::processEvents();
        auto* tabs = desk.find<QTabWidget>("nodeTabs")->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        QTest::keyClick(desk.find<QComboBox>("nodeZones"), Qt::Key_Down);
        QAbstractItemView* choices = desk.find<QComboBox>("nodeZones")->view();
        choices->setCurrentIndex(choices->model()->index(0, 0));
        QTest::keyClick(choices, Qt::Key_Return);
        QVERIFY(Desk::activate(desk.window));
        QVERIFY(desk.hasReturns());
        QVERIFY(std::ranges::all_of(desk.listing().returns, onTheGate));

        QVERIFY(desk.plays(desk.listing().returns[0].volume));
        Desk::type("kw");
        QVERIFY(becomes([&] { return desk.textOf("remarks").contains("weakest factor"); }));

        QVERIFY(desk.textOf("searchWarning").contains("failed"));
        QVERIFY(desk.click("coverage"));
        const QWidget* coverage = Desk::dialog("Coverage");
        QCOMPARE(
            coverage->findChild<QTreeWidget*>()->findItems("night.mp4", Qt::MatchContains | Qt::MatchRecursive).size(),
            1);
        QVERIFY(desk.answer("Close"));

        auto* name = desk.find<QLineEdit>("queryName");
        QTest::mouseClick(name, Qt::LeftButton);
        Desk::press(Qt::Key_A, Qt::ControlModifier);
        Desk::type("past the kerb\r");
        Desk::press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(becomes([&] { return desk.inventory().savedQuery("past the kerb"); }));
        QVERIFY(query::searchAlike(*desk.inventory().savedQuery("past the kerb"), desk.editor().query()));
    }

    void aReviewerMarksNotesTrimsAndHandsOver() {
        const FilmedArchive filmed;
        Desk desk(filmed.path(), filmed.folder.write(
                                     "cars.json", R"({"version": 1, "nodes": [{"name": "car", "class": "vehicle"}]})"));
        QVERIFY(desk.hasReturns());
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        Desk::press(Qt::Key_F1);
        QVERIFY(becomes([&] { return desk.find<QDialog>() && desk.find<QDialog>()->isVisible(); }));
        QVERIFY(std::ranges::any_of(desk.find<QDialog>()->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text() == "Next unmarked"; }));
        QTest::keyClick(desk.find<QDialog>(), Qt::Key_Escape);
        QVERIFY(Desk::activate(desk.window));

        Desk::type("x");
        const Volume whole = desk.listing().returns[1].volume;
        QVERIFY(desk.plays(whole));
        Desk::type("k" + QString(25, '.'));
        Desk::type("i");
        QVERIFY(desk.hasMarks(2));
        const Volume trimmed = desk.returns().trimmedAt(1).volume;
        QCOMPARE_GT(trimmed.span.first.value, whole.span.first.value);
        QCOMPARE(desk.returns().verdicts()[1], feedback::Verdict::Relevant);

        Desk::type("m");
        QVERIFY(Desk::dialog("Note"));
        Desk::type("=tries the door\r");
        QVERIFY(Desk::activate(desk.window));
        QVERIFY(becomes([&] { return desk.textOf("remarks").contains("=tries the door"); }));
        QCOMPARE(desk.returns().trimmedAt(1).volume, trimmed);

        desk.find<QComboBox>("markFilter")->setFocus();
        Desk::type("r");
        QCOMPARE(desk.find<QAbstractItemView>("returns")->model()->rowCount(), 1);

        Desk::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(Desk::dialog("Export Returns") && desk.answer("Export"));
        QVERIFY(desk.chooseFile("Folder", filmed.folder.path("case 7")));
        QVERIFY(becomes([&] { return !desk.notices().isEmpty(); }));
        QVERIFY2(contentOf(filmed.folder.path("case 7/report.html")).contains("tries the door"),
                 qPrintable(desk.notices()));

        Desk::press(Qt::Key_2, Qt::ControlModifier);
        Desk::press(Qt::Key_M, Qt::ShiftModifier);
        Desk::type("i...o\r");
        QVERIFY(desk.hasMarks(3));
    }

    void aReviewerRefinesFromTheGrid() {
        const ScratchFolder folder;
        Desk desk(carParkArchive(folder), "person-at-vehicle");
        QVERIFY(desk.hasReturns());
        const std::vector<Return> unrefined = desk.listing().returns;
        Desk::press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(becomes([&] { return desk.notices().contains("Mark a few"); }));

        QVERIFY(desk.click("gridMode"));
        for (int i = 0; i < 8; ++i) {
            Desk::press(isMount(unrefined[i]) ? Qt::Key_R : Qt::Key_X);
        }
        Desk::press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(becomes([&] { return desk.listing().refinement.has_value(); }));
        const feedback::Refinement& refinement = *desk.listing().refinement;
        QCOMPARE(refinement.relevantMarks + refinement.irrelevantMarks, 8);
        QVERIFY(desk.textOf("remarks").contains("cause"));
        QCOMPARE(desk.returns().verdicts()[desk.returns().current()], feedback::Verdict::Unmarked);
        std::vector<RoundPrecision> rounds = desk.services().refine.precisionByRound();
        QCOMPARE(rounds.size(), 2U);
        QCOMPARE(rounds[1].unseen.judged, 0);
        Desk::type("r");
        QVERIFY(desk.hasMarks(9));
        rounds = desk.services().refine.precisionByRound();
        QCOMPARE(rounds[1].unseen.judged, 1);
        QCOMPARE_GT(rounds[1].top.judged, 1);
        QCOMPARE(desk.find<widgets::LinePlot>("precisionByRound")->curves().at(1).points.size(), 2);

        QTest::keyClick(desk.find<QComboBox>("learner"), Qt::Key_Down);
        QVERIFY(becomes([&] { return desk.listing().learner == feedback::Learner::BpMil; }));
        Desk::press(Qt::Key_1, Qt::ControlModifier);
        Desk::press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(becomes([&] { return desk.inventory().savedQuery("person-at-vehicle"); }));
        const query::Query saved = *desk.inventory().savedQuery("person-at-vehicle");

        QVERIFY(desk.click("useRefinement"));
        QVERIFY(becomes([&] { return desk.listing().returns == unrefined; }));
        QVERIFY(desk.click("useRefinement"));
        QVERIFY(becomes([&] { return desk.listing().refinement.has_value(); }));
        QVERIFY(desk.click("gridMode") && desk.click("resetRefinement"));
        QVERIFY(becomes([&] { return desk.listing().returns == unrefined; }));
        QVERIFY(desk.editor().query().learner.isEmpty() && desk.hasMarks(9));

        const ScratchFolder elsewhere;
        query::writeQueryFile(saved, elsewhere.path("refined.json"));
        const Desk other(carParkArchive(elsewhere), elsewhere.path("refined.json"));
        QVERIFY(becomes([&] { return other.listing().refinement.has_value(); }));
        QCOMPARE(other.listing().learner, feedback::Learner::BpMil);
    }

    void anEvaluatorComparesJudgesBlindAndKeepsTheResult() {
        const ScratchFolder folder;
        std::vector<Event> truth = evaluation::eventsNamed("person-mount", carPark().events);
        truth.push_back({"person-mount", {"gate", {Frame(0), Frame(5)}, {0, 0, 4, 4}}});
        QFile file(folder.path("events.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        formats::writeEventsCsv(file, truth);
        file.close();
        Desk desk(carParkArchive(folder), "person-mount");
        const Evaluator& evaluator = desk.services().evaluator;
        QVERIFY(desk.hasReturns() && desk.click("evaluateMode") && hasFigures(desk, 1));
        QVERIFY(desk.pick("compare", "bow") && hasFigures(desk, 2));
        desk.find<QSpinBox>("k")->selectAll();
        QTest::keyClicks(desk.find<QSpinBox>("k"), "5");

        QVERIFY(desk.click("judgeBlind"));
        const std::vector<Return> pool = desk.listing().returns;
        QVERIFY(pool.size() >= 5 && pool.size() <= 10);
        QVERIFY(!desk.cell("returns", 0, 0).contains("score") && !desk.find<QWidget>("figures")->isVisible());
        QCOMPARE(desk.find<QAbstractItemView>("factors")->model()->rowCount(), 0);
        QVERIFY(desk.find<QLabel>("question")->isVisible() && desk.textOf("question").contains("gets into a vehicle"));
        for (const Return& moment : pool) {
            Desk::press(isMount(moment) ? Qt::Key_R : Qt::Key_X);
        }
        QVERIFY(desk.hasMarks(pool.size()) && desk.click("endDetour") && hasFigures(desk, 2));
        QVERIFY(becomes([&] { return desk.cell("figures", 1, 3).endsWith("of 5"); }));
        QVERIFY(std::ranges::all_of(desk.services().book.marks(),
                                    [](const Mark& mark) { return mark.purpose == MarkPurpose::Blind; }));

        QVERIFY(desk.pick("moreEvaluation", "Load true events") && desk.chooseFile("True Events", file.fileName()));
        QVERIFY(becomes(
            [&] { return desk.textOf("evaluationStatus").contains(QString("%1 true event").arg(truth.size())); }));
        const evaluation::Evaluation expected = evaluation::evaluate(desk.listing().returns, truth);
        QCOMPARE(desk.cell("figures", 0, 3), QString("%1 of 5").arg(expected.precisionAt(5).hits));
        QCOMPARE(desk.cell("figures", 0, 0), "Exact search (hpsm)");
        QCOMPARE(desk.returns().truth(), expected.verdicts);
        QVERIFY(
            desk.cell("returns", 0, 0).endsWith(expected.verdicts[0] == feedback::Verdict::Relevant ? "hit" : "miss"));
        QCOMPARE(desk.textOf("precisionAt5"), QString("%1%").arg(20 * expected.precisionAt(5).hits));
        QVERIFY(!desk.find<widgets::LinePlot>()->curves().at(1).points.isEmpty());
        QVERIFY(desk.click("playMisses"));
        QVERIFY(desk.plays(truth.back().volume) && desk.click("endDetour"));

        QVERIFY(desk.pick("moreEvaluation", "Mark the top") && desk.hasMarks(pool.size() + 5));
        QCOMPARE(desk.returns().verdicts()[0], expected.verdicts[0]);
        QVERIFY(desk.clickRow("returns", 0));
        Desk::press(expected.verdicts[0] == feedback::Verdict::Relevant ? Qt::Key_X : Qt::Key_R);
        QVERIFY(desk.hasMarks(pool.size() + 6) && desk.click("disagreements"));
        QCOMPARE(desk.returns().verdicts(), std::vector{feedback::Verdict::Disputed});
        QVERIFY(desk.click("endDetour") && hasFigures(desk, 2));

        const evaluation::Evaluation kept = evaluator.figures()[1].all;
        QVERIFY(desk.pick("moreEvaluation", "Save in the archive") && Desk::dialog("Save Evaluation"));
        Desk::type("first trial\r");
        QVERIFY(Desk::activate(desk.window) && becomes([&] { return evaluator.savedNames().size() == 1; }));
        QVERIFY(desk.pick("compare", "bow") && hasFigures(desk, 1));
        QVERIFY(desk.pick("moreEvaluation", "first trial") && hasFigures(desk, 2));
        QCOMPARE(evaluator.figures()[1].all, kept);
    }
};

STAKEOUT_TEST(RolesTest)
#include "roles_test.moc"

#include "archive/database.h"
#include "query/query_file.h"
#include "query/templates.h"
#include "tests/support/drawing.h"
#include "tests/ui/desk.h"
#include "ui/returns/returns_list.h"
#include "workflows/author.h"

#include <QAbstractItemModelTester>
#include <QComboBox>

using namespace stakeout;
using namespace stakeout::ui;

class MarkingTest : public QObject {
    Q_OBJECT

    static void drawPersonNearVehicle(Desk& desk) {
        const Drawing drawing(desk.window);
        const NodeId person = drawing.dragFromPalette("Person", 0.3, 0.5);
        drawing.join(person, drawing.dragFromPalette("Vehicle", 0.75, 0.5));
    }

private slots:
    void aDrawnGraphIsSearchedPlayedMarkedAndFoundAgain() {
        const ScratchFolder folder;
        const QString path = carParkArchive(folder);
        Volume marked;
        {
            Desk desk(path);
            QVERIFY(becomes([&] { return desk.editor().isVisible() && desk.services().session.index(); }));
            QVERIFY(desk.find<ReturnsList>()->placeholder().contains("Draw what happened"));
            drawPersonNearVehicle(desk);
            QVERIFY(desk.editor().query().edges.at(0).spatial.has(query::Relation::Near));
            QVERIFY(desk.hasReturns());
            QVERIFY(desk.textOf("searchSummary").contains("min searched"));

            QVERIFY(desk.clickRow("returns", 1));
            marked = desk.listing().returns[1].volume;
            QVERIFY(desk.plays(marked));
            const Frame start = desk.playback().position();
            QVERIFY(becomes([&] { return desk.playback().position() != start; }));
            QCOMPARE(desk.find<QAbstractItemView>("factors")->model()->rowCount(),
                     int(desk.listing().returns[1].factors.size()));

            Desk::press(Qt::Key_R);
            QCOMPARE(desk.returns().current(), 2);
            QVERIFY(desk.hasMarks(1));
            QCOMPARE(archive::Archive(path).marks().at(0).volume, marked);
            QVERIFY(archive::Archive(path).savedQuery(desk.editor().query().name));
        }
        const Desk again(path);
        QVERIFY(again.hasReturns() && again.hasMarks(1));
        QCOMPARE(again.listing().returns[1].volume, marked);
        QCOMPARE(again.returns().verdicts()[1], feedback::Verdict::Relevant);
        QCOMPARE(again.textOf("precisionAt5"), "100%");
    }

    void precisionCountsOnlyMarkedReturnsAndUndoGoesBack() {
        const ScratchFolder folder;
        const Desk desk(carParkArchive(folder), "person-at-vehicle");
        const QAbstractItemModelTester tester(&desk.returns());
        QVERIFY(desk.hasReturns());
        QCOMPARE(desk.textOf("precisionAt5"), "–");
        Desk::type("rxrrrx");
        QVERIFY(desk.hasMarks(6));
        QCOMPARE(desk.textOf("precisionAt5"), "80%");
        QCOMPARE(desk.textOf("precisionAt20"), "67%");

        Desk::type("uu");
        QVERIFY(desk.hasMarks(4));
        QCOMPARE(desk.returns().current(), 4);
        QCOMPARE(desk.textOf("precisionAt5"), "75%");
        Desk::press(Qt::Key_U, Qt::ShiftModifier);
        QVERIFY(desk.hasMarks(5));

        const std::vector<Mark> before = desk.services().book.marks();
        QVERIFY(desk.clickRow("returns", 0));
        Desk::type("x");
        QVERIFY(becomes([&] { return desk.returns().verdicts()[0] == feedback::Verdict::Irrelevant; }));
        Desk::type("u");
        QVERIFY(becomes([&] { return desk.returns().verdicts()[0] == feedback::Verdict::Relevant; }));
        QCOMPARE(archive::Archive(desk.inventory().path).markLike(before[0])->time, before[0].time);
        Desk::type("c");
        QVERIFY(desk.hasMarks(4));
    }

    void markingUnderTheUnmarkedFilterSkipsNothing() {
        const ScratchFolder folder;
        const Desk desk(carParkArchive(folder), "person-at-vehicle");
        QVERIFY(desk.hasReturns());
        desk.find<QComboBox>("markFilter")->setCurrentText("Unmarked");
        for (int marks = 1; marks <= 3; ++marks) {
            Desk::type("r");
            QVERIFY(desk.hasMarks(marks));
            QCOMPARE(desk.returns().current(), marks);
            QCOMPARE(desk.find<ReturnsList>()->currentIndex().row(), 0);
        }
    }

    void aMarkShowsOnlyOnceItIsStoredAndSurvivesClosingAtOnce() {
        const ScratchFolder folder;
        const QString path = carParkArchive(folder);
        const archive::Archive other(path);
        {
            const Desk desk(path, "person-at-vehicle");
            QVERIFY(desk.hasReturns());
            const archive::Transaction busy(other.database());
            Desk::type("rx");
            QVERIFY(desk.plays(desk.listing().returns[2].volume));
            QCOMPARE(desk.returns().verdicts()[0], feedback::Verdict::Unmarked);
        }
        QCOMPARE(other.marks().size(), 2U);
    }

    void namingAGraphLaterTakesItsMarksAlong() {
        const ScratchFolder folder;
        Desk desk(carParkArchive(folder));
        QVERIFY(becomes([&] { return desk.editor().isVisible(); }));
        drawPersonNearVehicle(desk);
        QVERIFY(desk.hasReturns());
        Desk::type("r");
        QVERIFY(desk.hasMarks(1));
        Desk::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.editor().query().name, "");
        QCOMPARE(desk.returns().verdicts()[0], feedback::Verdict::Relevant);
        auto* name = desk.find<QLineEdit>("queryName");
        name->selectAll();
        QTest::keyClicks(name, "<b>by the car\r");
        QVERIFY(becomes([&] { return desk.inventory().savedQuery("<b>by the car"); }));
        QCOMPARE(desk.inventory().savedQueries.size(), 1U);
        QVERIFY(desk.hasMarks(1));
    }

    void renamingAsksAboutTheMarksButOpeningATwinDoesNot() {
        const ScratchFolder folder;
        Desk desk(carParkArchive(folder), "person-at-vehicle");
        QVERIFY(desk.hasReturns());
        const query::Query original = desk.editor().query();
        Desk::type("r");
        QVERIFY(desk.hasMarks(1));
        QTest::keyClicks(desk.find<QLineEdit>("queryName"), " at night\r");
        QVERIFY(Desk::dialog("Rename") && desk.answer("Move") && desk.hasMarks(1));
        QCOMPARE(desk.services().book.marks()[0].query, "person-at-vehicle at night");
        desk.editor().setQuery(original);
        QCoreApplication::processEvents();
        QVERIFY(!QApplication::activeModalWidget() && desk.hasMarks(0));
    }

    void aNamesakeNeverTakesAQuerysMarksAndAnEditKeepsThem() {
        const ScratchFolder folder;
        const QString path = carParkArchive(folder);
        query::Query namesake = query::templateNamed("meeting");
        namesake.name = "person-at-vehicle";
        {
            Desk desk(path, "person-at-vehicle");
            QVERIFY(desk.hasReturns());
            Desk::type("rr");
            QVERIFY(desk.hasMarks(2));
            desk.editor().openFile(folder.write("other.json", query::queryToJson(namesake)));
            QVERIFY(becomes([&] { return desk.notices().contains("person-at-vehicle (2)"); }));
            QVERIFY(desk.hasMarks(0) && desk.hasReturns());
            Desk::type("x");
            QVERIFY(desk.hasMarks(1));
            Drawing(desk.window).dragFromPalette("Vehicle", 0.5, 0.2);
            Desk::press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(becomes([&] {
                const query::Query* saved = desk.inventory().savedQuery("person-at-vehicle (2)");
                return saved && saved->nodes.size() > namesake.nodes.size();
            }));
            QVERIFY(!desk.inventory().savedQuery("person-at-vehicle"));
            Drawing(desk.window).dragFromPalette("Object", 0.2, 0.8);
        }
        const Desk again(path);
        QVERIFY(again.hasMarks(1));
        QCOMPARE(archive::Archive(path).marks("person-at-vehicle").size(), 2U);
    }

    void aMarkIsNeverPutOnFootageThatHasTakenThePlaceOfWhatIsShown() {
        const ScratchFolder folder;
        archive::Archive archive(carParkArchive(folder));
        archive.setFootage(archive.videos().at(0).id, "/gate.mp4", "earlier");
        const Desk desk(archive.path(), "person-at-vehicle");
        QVERIFY(desk.hasReturns());
        TrackedVideo later = carPark().tracked;
        later.video.footageSha256 = "later";
        archive.replaceVideo(later);
        Desk::type("r");
        QVERIFY(becomes([&] { return desk.notices().contains("has just been replaced"); }));
        QCOMPARE(archive.counts().marks, 0);
    }

    void aMarkInADeletedArchiveIsNotShown() {
        const ScratchFolder folder;
        const Desk desk(carParkArchive(folder), "person-at-vehicle");
        QVERIFY(desk.hasReturns() && QFile::remove(desk.inventory().path));
        Desk::type("r");
        QVERIFY(becomes([&] { return desk.notices().contains("was not stored"); }));
        QCOMPARE(desk.returns().verdicts()[0], feedback::Verdict::Unmarked);
    }

    void trimmingOnePartKeepsThePartsThatItStillTouches() {
        const auto part = [](const char* video, int first, int last) {
            return Volume{video, {Frame(first), Frame(last)}, {}};
        };
        const Return found{.volume = part("b", 0, 90), .parts = {part("a", 80, 99), part("b", 0, 90)}};
        QCOMPARE(workflows::trimmedTo(part("b", 0, 50), found).parts,
                 (std::vector{part("a", 80, 99), part("b", 0, 50)}));
        QCOMPARE(workflows::trimmedTo(part("b", 10, 90), found), Return{.volume = part("b", 10, 90)});
    }

    void anotherPersonsMarkIsShownAndNeverReplaced() {
        const ScratchFolder folder;
        const Desk desk(carParkArchive(folder), "person-at-vehicle");
        QVERIFY(desk.hasReturns());
        archive::Archive(desk.inventory().path)
            .putMark(
                {.query = "person-at-vehicle", .volume = desk.listing().returns[0].volume, .author = "night shift"});
        QVERIFY(desk.hasMarks(1));
        Desk::type("r");
        QVERIFY(desk.hasMarks(2) && desk.clickRow("returns", 0));
        QCOMPARE(desk.returns().verdicts()[0], feedback::Verdict::Disputed);
        QCOMPARE(desk.textOf("precisionAt5"), "–");
        QVERIFY(desk.textOf("remarks").contains("Irrelevant · night shift"));
        QVERIFY(desk.textOf("remarks").contains("Relevant · " + workflows::currentAuthor()));
        Desk::type("c");
        QVERIFY(desk.hasMarks(1));
        QCOMPARE(desk.services().book.marks()[0].author, "night shift");
    }
};

STAKEOUT_TEST(MarkingTest)
#include "marking_test.moc"

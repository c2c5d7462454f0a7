#include "query/query_file.h"
#include "tests/ui/desk.h"

#include <QMenuBar>

using namespace stakeout;
using namespace stakeout::ui;

class OutputsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aQueryIsSavedButNotOverTheArchive() {
        const ScratchFolder folder;
        const QString archive = carParkArchive(folder);
        Desk desk(archive, "meeting");
        QVERIFY(desk.hasReturns());

        Desk::press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(desk.chooseFile("Save Query", archive + "-journal"));
        QVERIFY(becomes([&] { return desk.notices().contains("keeps beside itself"); }));
        QVERIFY(!QFileInfo::exists(archive + "-journal"));

        Desk::press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(desk.chooseFile("Save Query", folder.path("mine.json")));
        QVERIFY(becomes([&] { return QFileInfo::exists(folder.path("mine.json")); }));
        QCOMPARE(contentOf(folder.path("mine.json")), query::queryToJson(desk.editor().query()));
    }

    void theListBesideExportedTracksSparesTheArchive() {
        const ScratchFolder folder;
        const QString archive = carParkArchive(folder);
        QVERIFY(QFile::link(archive, folder.path("tracks.videos.csv")));
        Desk desk(archive, "meeting");
        QVERIFY(desk.hasReturns());
        QMenu* fileMenu = desk.window.menuBar()->actions().first()->menu();
        fileMenu->popup(desk.window.geometry().center());
        QTest::keyClick(fileMenu, Qt::Key_K);
        QVERIFY(desk.chooseFile("Export Tracks", folder.path("tracks.csv")));
        QVERIFY(becomes([&] { return desk.notices().contains("the archive itself"); }));
        QVERIFY(!QFileInfo::exists(folder.path("tracks.csv")));
        QCOMPARE(archive::Archive(archive).counts().videos, 1);
    }
};

STAKEOUT_TEST(OutputsWindowTest)
#include "outputs_window_test.moc"

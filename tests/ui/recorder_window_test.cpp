#include "archive/archive.h"
#include "tests/support/toy_footage.h"
#include "tests/ui/desk.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QTreeWidget>

using namespace stakeout;
using namespace stakeout::ui;

class RecorderWindowTest : public QObject {
    Q_OBJECT
private slots:
    void init() { QSettings().setValue("ingest/detector", "motion"); }
    void cleanup() { QSettings().remove("ingest/detector"); }

    void camerasAreShownCorrectedAndThenWatched() {
        const ScratchFolder folder;
        const auto record = [&](const QString& name, int seconds) {
            writeToyVideo(folder.write("nvr/" + name + ".mp4", {}), seconds, [=](QPainter& painter, double t) {
                paintToyPerson(painter, toyPersonAt(seconds > 2 ? 20 + 30 * t : -99, 70), Qt::red);
            });
        };
        record("ch01_20240311112000", 1);
        record("ch02_20240311112000", 2);
        const QString archive = carParkArchive(folder);
        archive::Archive(archive).saveQuery({"anyone", R"({"nodes": [{"name": "p", "class": "person"}]})"});
        Desk desk(archive);
        QVERIFY(becomes([&] { return desk.inventory().videos.size() == 1; }));
        desk.drop({folder.path("nvr")});
        const QWidget* dialog = Desk::dialog("Ingest Footage");
        QVERIFY(dialog);
        const QTreeWidget* cameras = dialog->findChild<QTreeWidget*>("camerasFound");
        QVERIFY(
            becomes([&] { return cameras->topLevelItemCount() == 2 && !cameras->topLevelItem(1)->icon(0).isNull(); }));
        QVERIFY(cameras->topLevelItem(1)->text(3).endsWith("11:20:02 UTC"));
        auto* name = cameras->itemWidget(cameras->topLevelItem(0), 1)->findChild<QLineEdit*>();
        QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(name, "porch");
        QTest::keyClick(dialog->findChild<QCheckBox*>("keepWatching"), Qt::Key_Space);
        QVERIFY(desk.answer("Ingest"));
        QVERIFY(becomes([&] { return desk.inventory().videos.size() == 3; }));

        record("ch01_20240311112001", 4);
        QVERIFY(becomes([&] { return desk.inventory().videos.size() == 4; }));
        QCOMPARE(desk.inventory().video("ch01_20240311112001")->camera, "porch");
        QVERIFY(becomes([&] { return desk.notices().contains("anyone (1)"); }));
        desk.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        QTest::keyClick(&desk.window, Qt::Key_T, Qt::ControlModifier);
        auto* gallery = desk.window.findChild<QListWidget*>("galleryList");
        QVERIFY(gallery && gallery->item(0)->statusTip() == "1 new");
        QTest::keyClick(gallery, Qt::Key_Escape);

        auto* file = desk.window.menuBar()->findChild<QMenu*>();
        const QList<QAction*> items = file->actions();
        QAction* watch = *std::ranges::find(items, QString("watchFolder"), &QObject::objectName);
        QVERIFY(watch->isChecked());
        file->popup({});
        file->setActiveAction(watch);
        QTest::keyClick(file, Qt::Key_Return);
        QVERIFY(!watch->isChecked() && desk.notices().contains("no longer added"));
    }
};

STAKEOUT_TEST(RecorderWindowTest)
#include "recorder_window_test.moc"

#include "perception/models/detection_model.h"
#include "tests/perception/toy_network.h"
#include "tests/support/toy_footage.h"
#include "tests/ui/desk.h"
#include "workflows/ingest.h"

#include <QSettings>
#include <QTreeWidget>

using namespace stakeout;
using namespace stakeout::ui;

class DetectorWindowTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QSettings().remove("ingest/detector"); }

    void coverageOffersToTrackAgainWhatLackedAModel() {
        if (!perception::canRunNetworks()) {
            QSKIP("This build has no OpenVINO.");
        }
        const ScratchFolder folder;
        const QString archive = carParkArchive(folder);
        workflows::ingest(archive, {writeToyVideo(folder.path("yard.mp4"), 2, [](QPainter&, double) {})});
        workflows::ingest(archive, {writeToyVideo(folder.path("zoo.mp4"), 1, [](QPainter&, double) {})});
        QVERIFY(QFile::remove(folder.path("zoo.mp4")));
        QSettings().setValue("ingest/detector", folder.write("toy.onnx", ToyNetwork::onnx(0)));
        Desk desk(archive, "meeting");
        QVERIFY(desk.hasReturns());
        QVERIFY(desk.textOf("searchWarning").contains("without a model"));
        QVERIFY(desk.click("coverage"));
        const QTreeWidget* findings = Desk::dialog("Coverage")->findChild<QTreeWidget*>();
        QCOMPARE(findings->findItems("Videos tracked without", Qt::MatchStartsWith).at(0)->child(0)->text(0), "yard");
        QVERIFY(desk.answer("Track again"));
        QVERIFY(Desk::dialog("Ingest Footage") && desk.answer("Ingest"));
        QVERIFY(becomes([&] { return desk.inventory().video("yard")->detector.startsWith("toy.onnx"); }));
        QVERIFY(becomes([&] { return desk.textOf("searchWarning").contains("without a model: 1"); }));
        QVERIFY(desk.inventory().video("zoo")->lackedModel && desk.inventory().failedFiles.empty());
    }
};

STAKEOUT_TEST(DetectorWindowTest)
#include "detector_window_test.moc"

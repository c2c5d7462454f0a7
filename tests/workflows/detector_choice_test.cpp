#include "workflows/detector_choice.h"

#include "archive/archive.h"
#include "perception/models/detection_model.h"
#include "tests/perception/toy_network.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"
#include "workflows/merge.h"
#include "workflows/overview.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace stakeout;
using namespace stakeout::workflows;

/// The hub is a server of its own on the loopback interface, which refuses everything.
class DetectorChoiceTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!perception::canRunNetworks()) {
            QSKIP("This build has no OpenVINO.");
        }
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        QVERIFY(m_hub.listen(QHostAddress::LocalHost));
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(m_hub.serverPort()));
        connect(&m_hub, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = m_hub.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                m_publishersAsked << socket->readAll().split('/').value(1);
                socket->write(m_answer);
                socket->disconnectFromHost();
            });
        });
    }

    void init() {
        qunsetenv("HF_HUB_OFFLINE");
        m_publishersAsked.clear();
        m_answer = "HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
        m_folder = std::make_unique<ScratchFolder>();
        m_archive = m_folder->path("a.stakeout");
        m_model = m_folder->write("toy.onnx", ToyNetwork::onnx(2));
        m_footage = filmParkedCar(96);
    }

    void theDefaultIsYoloxElseDetrElseMotionAndTheArchiveSaysWhy() {
        QCOMPARE(pendingModelDownloads({}).size(), 2U);
        QCOMPARE(ingest(m_archive, {m_footage}, {.mayDownload = true}).detector, "motion");
        QCOMPARE(m_publishersAsked, QByteArrayList({"opencv", "facebook"}));
        QVERIFY(overviewText().contains("for want of a model"));
        ingest(m_archive, {m_footage}, {.detector = motionDetectorName, .replace = true});
        QVERIFY(!overviewText().contains("for want of a model"));
    }

    void aHubThatDoesNotAnswerIsNotAskedForTheNextModel() {
        m_answer.clear();
        QCOMPARE(ingest(m_archive, {m_footage}, {.mayDownload = true}).detector, "motion");
        QVERIFY(m_publishersAsked.contains("opencv") && !m_publishersAsked.contains("facebook"));
    }

    void offlineNothingIsAskedOrOffered() {
        qputenv("HF_HUB_OFFLINE", "1");
        QVERIFY(pendingModelDownloads({}).empty());
        QCOMPARE(ingest(m_archive, {m_footage}, {.mayDownload = true}).detector, "motion");
        QVERIFY(m_publishersAsked.isEmpty());
    }

    void aModelThatIsNamedHasNoStandIn() {
        QVERIFY(errorOf([&] {
                    ingest(m_archive, {m_footage}, {.detector = "detr", .mayDownload = true});
                }).startsWith("DETR could not be downloaded"));
        QCOMPARE(m_publishersAsked, QByteArrayList({"facebook"}));
        QVERIFY(!QFile::exists(m_archive));
    }

    void motionReplacesANetworksTracksOnlyIfItIsNamed() {
        const QString network = ingest(m_archive, {m_footage}, {.detector = m_model}).detector;
        QCOMPARE(ingest(m_archive, {m_footage}, {.replace = true}).count(IngestedFile::Outcome::Skipped), 1);
        QCOMPARE(stored().detector, network);
        filmParkedCar(32);
        ingest(m_archive, {m_footage}, {.replace = true});
        QCOMPARE(stored().detector, network);
        ingest(m_archive, {m_footage}, {.detector = motionDetectorName, .replace = true});
        QCOMPARE(stored().detector, "motion");
        QVERIFY(stored().precision.isEmpty());
    }

    void aShardRunAgainOnAnotherCpuMerges() {
        ingest(m_archive, {m_footage}, {.detector = m_model});
        QCOMPARE(stored().precision, perception::loadDetectionModel(m_model)->precision());
        QVERIFY(overviewText().contains(stored().precision));
        const std::vector<Tracklet> first = archive::Archive(m_archive).tracklets(stored().id);
        TrackedVideo again{stored(), first};
        again.video.precision = "f16";
        again.tracklets.at(0).boxes.at(0).box.x += 0.25;
        const auto merge = [&](const MergeOptions& options) {
            archive::Archive(m_folder->path("shard"), archive::Archive::Mode::CreateIfAbsent).replaceVideo(again);
            return mergeArchives(m_archive, {m_folder->path("shard")}, options);
        };
        QCOMPARE(merge({}).videosUnchanged, 1);
        QVERIFY(archive::Archive(m_archive).tracklets(stored().id) == first);
        QCOMPARE(merge({.replace = true}).videosAdded, 1);
        QCOMPARE(stored().precision, "f16");
        again.video.detector = "another.onnx";
        again.tracklets = first;
        QVERIFY(errorOf([&] { merge({}); }).contains("other tracks"));
    }

    void cleanupTestCase() { qunsetenv("HF_ENDPOINT"); }

private:
    QString filmParkedCar(int x) const {
        return writeToyVideo(
            m_folder->path("gate.mp4"), 4,
            [=](QPainter& painter, double) { painter.fillRect(QRect(x, 64, 32, 32), Qt::green); }, {256, 128}, 2);
    }

    Video stored() const { return archive::Archive(m_archive).videos().at(0); }
    QString overviewText() const { return overviewLines(overviewOf(archive::Archive(m_archive))).join('\n'); }

    QTcpServer m_hub;
    QByteArray m_answer;
    QByteArrayList m_publishersAsked;
    std::unique_ptr<ScratchFolder> m_folder;
    QString m_archive;
    QString m_model;
    QString m_footage;
};

STAKEOUT_TEST(DetectorChoiceTest)
#include "detector_choice_test.moc"

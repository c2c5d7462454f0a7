#include "perception/neural/neural_detector.h"
#include "perception/neural/yolox.h"
#include "tests/perception/toy_network.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;
using namespace stakeout::perception;

class DecodingTest : public QObject {
    Q_OBJECT
private slots:
    void cellsBecomeBoxesOnTheirGrids() {
        const QSize input(64, 32);
        QCOMPARE(yoloxCells({640, 640}), 8400);
        std::vector<float> output(std::size_t(yoloxCells(input)) * yoloxValuesPerCell);
        const auto set = [&](int cell, float x, float logSize, int cocoClass, float score) {
            float* values = &output[std::size_t(cell) * yoloxValuesPerCell];
            std::ranges::copy(std::array{x, 0.5F, logSize, logSize, 1.0F}, values);
            values[5 + cocoClass] = score;
        };
        set(32 + 4 + 2, 0.5F, 0, 7, 0.75F);
        set(32 + 4 + 3, -0.5F, 0, 2, 0.5F);
        set(0, 0.5F, 0, 26, 0.5F);
        set(3, 0.5F, 0, 16, 0.9F);
        const std::vector<Detection> found = decodeYolox(output, input, 0.1);
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0] == (Detection{{}, {32, 16, 16, 16}, 0.75, "truck"}));
        QVERIFY(found[1] == (Detection{{}, {0, 0, 8, 8}, 0.5, "handbag"}));
    }
};

class NetworkTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!canRunNetworks()) {
            QSKIP("This build has no OpenVINO.");
        }
    }

    void aParkedCarIsFoundWithoutMoving_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QRect>("car");
        QTest::newRow("in one pass") << QSize(256, 128) << QRect(96, 64, 32, 32);
        QTest::newRow("too small for one pass, so in a tile") << QSize(1280, 704) << QRect(128, 128, 64, 64);
    }
    void aParkedCarIsFoundWithoutMoving() {
        QFETCH(QSize, size);
        QFETCH(QRect, car);
        const QString path = writeToyVideo(
            m_folder.path("parked.mp4"), 12, [&](QPainter& painter, double) { painter.fillRect(car, Qt::green); }, size,
            2);
        const std::vector<Tracklet> tracks = tracksOf(path, 2);
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(tracks[0].likeliestClass(), "car");
        QCOMPARE(tracks[0].boxes.size(), 24U);
        const Box truth{double(car.x()), double(car.y()), double(car.width()), double(car.height())};
        QVERIFY(intersectionOverUnion(tracks[0].boxes[20].box, truth) > 0.9);
        QCOMPARE(tracks[0].labels.at(0).name, "green");
    }

    void aPhoneThatDrivesIsAVehicleAndOneThatLiesStillIsNothing() {
        const QString path = writeToyVideo(
            m_folder.path("phone.mp4"), 3.5,
            [](QPainter& painter, double t) {
                painter.fillRect(QRect(32 * qRound(2 * t), 32, 32, 32), Qt::green);
                painter.fillRect(QRect(64, 128, 32, 32), Qt::green);
            },
            {256, 192}, 2);
        const std::vector<Tracklet> tracks = tracksOf(path, 67);
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(tracks[0].likeliestClass(), "vehicle");
        QVERIFY(tracksOf(path, 67, 1) == tracks);
    }

    void aPosterIsNoLoiterer() {
        const auto poster = [](QPainter& painter, double) {
            painter.fillRect(QRect(96, 64, 32, 32), QColor(0, 220, 0));
        };
        QCOMPARE(tracksOf(writeToyVideo(m_folder.path("brief.mp4"), 20, poster, {256, 128}, 1), 0).size(), 1U);
        QCOMPARE(tracksOf(writeToyVideo(m_folder.path("long.mp4"), 240, poster, {256, 128}, 1), 0).size(), 0U);
    }

    void otherModelsAreRefused() {
        const auto refusal = [&](const QByteArray& model) {
            return errorOf([&] { makeNeuralDetector(m_folder.write("other.onnx", model)); });
        };
        QVERIFY(refusal(ToyNetwork::onnx(0, 84)).contains("1×1344×84"));
        QVERIFY(refusal(ToyNetwork::onnx(0, 84)).contains("stakeout import"));
        QVERIFY(refusal(ToyNetwork::onnx(0).left(500)).contains("not an ONNX model"));
        QVERIFY(refusal({}).contains("not an ONNX model"));
        const auto inPixels = makeNeuralDetector(m_folder.write("pixels.onnx", ToyNetwork::onnx(0, 85, 240)));
        const Footage footage(writeToyVideo(m_folder.path("any.mp4"), 1, [](QPainter&, double) {}));
        QVERIFY(errorOf([&] { trackFootage(footage, *inPixels, 1); }).contains("stakeout import"));
    }

private:
    std::vector<Tracklet> tracksOf(const QString& path, int cocoClass, int threads = 2) {
        const auto detector = makeNeuralDetector(m_folder.write("toy.onnx", ToyNetwork::onnx(cocoClass)));
        return trackFootage(Footage(path), *detector, threads).tracklets;
    }

    ScratchFolder m_folder;
};

STAKEOUT_TEST(DecodingTest)
STAKEOUT_TEST(NetworkTest)
#include "network_test.moc"

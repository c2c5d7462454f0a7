#include "perception/models/detection_model.h"
#include "perception/models/engine.h"
#include "perception/models/safetensors.h"
#include "tests/perception/toy_detr.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QPainter>

using namespace stakeout;
using namespace stakeout::perception;

class SafetensorsTest : public QObject {
    Q_OBJECT
private slots:
    void readsThreeKindsOfFloat() {
        const Safetensors file(safetensorsFile("{" + entry("a", "F32", "[1,1]", "[0,4]") + ',' +
                                                   entry("b", "F16", "[1]", "[4,6]") + ',' +
                                                   entry("c", "BF16", "[1]", "[6,8]") + ',' +
                                                   entry("d", "I8", "[]", "[8,9]") + ",\"__metadata__\":{}}  ",
                                               QByteArray::fromHex("0000c03f 00c1 6040 07")),
                               "w");
        QCOMPARE(file.read("a", {1, -1}).values, std::vector{1.5F});
        QCOMPARE(file.read("b", {1}).values, std::vector{-2.5F});
        QCOMPARE(file.read("c", {1}).values, std::vector{3.5F});
        QVERIFY(errorOf([&] { file.read("a", {2, -1}); }).contains("“a” of 2×?"));
        QVERIFY(errorOf([&] { file.read("d", {}); }).contains("“d”"));
        QVERIFY(errorOf([&] { file.read("e", {1}); }).contains("“e”"));
    }

    void aBadFileIsRefused_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto with = [](const QByteArray& shape, const QByteArray& offsets) {
            return safetensorsFile('{' + entry("a", "F32", shape, offsets) + '}', QByteArray(8, 0));
        };
        QTest::newRow("empty") << QByteArray() << "header";
        QTest::newRow("cut in the header") << with("[2]", "[0,8]").left(20) << "header";
        QTest::newRow("cut in the values") << with("[2]", "[0,8]").chopped(1) << "ends before “a”";
        QTest::newRow("an endless header") << QByteArray(64, '\xff') << "header";
        QTest::newRow("a list") << safetensorsFile("[]", {}) << "JSON";
        QTest::newRow("deeply nested") << safetensorsFile(QByteArray("{\"a\":").repeated(100'000), {}) << "JSON";
        QTest::newRow("no description") << safetensorsFile("{\"a\":1}", {}) << "do not agree";
        QTest::newRow("too few bytes") << with("[3]", "[0,8]") << "do not agree";
        QTest::newRow("negative sides") << with("[-1,-2]", "[0,8]") << "do not agree";
        QTest::newRow("a size that wraps") << with("[4611686018427387906]", "[0,8]") << "do not agree";
        QTest::newRow("before the values") << with("[2]", "[-8,0]") << "do not agree";
        QTest::newRow("shared bytes") << safetensorsFile('{' + entry("a", "F32", "[2]", "[0,8]") + ',' +
                                                             entry("b", "F32", "[2]", "[0,8]") + '}',
                                                         QByteArray(8, 0))
                                      << "overlap";
        QTest::newRow("not a number") << with("[2]", "[0,8]").chopped(4) + QByteArray(4, '\xff') << "not finite";
    }
    void aBadFileIsRefused() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString error = errorOf([&] { Safetensors(content, "w.safetensors").read("a", {-1}); });
        QVERIFY2(error.startsWith("w.safetensors") && error.contains(message), qPrintable(error));
    }

private:
    static QByteArray entry(const QByteArray& name, const QByteArray& type, const QByteArray& shape,
                            const QByteArray& offsets) {
        return '"' + name + "\":{\"dtype\":\"" + type + "\",\"shape\":" + shape + ",\"data_offsets\":" + offsets + '}';
    }
};

class DetrTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!canRunNetworks()) {
            QSKIP("This build has no OpenVINO.");
        }
        m_path = m_folder.write("toy.safetensors", ToyDetr::safetensors());
    }

    /// The numbers are those of DetrForObjectDetection in Transformers 5.27, given the same weights and picture.
    void theGraphGivesTheReferencesBoxes_data() {
        QTest::addColumn<QRect>("patch");
        QTest::addColumn<QList<float>>("boxes");
        QTest::newRow("top left") << QRect(0, 0, 48, 32) << QList{0.65076F, 0.70074F, 0.60506F, 0.61702F,
                                                                  0.66156F, 0.70722F, 0.60143F, 0.62503F};
        QTest::newRow("bottom right") << QRect(48, 32, 48, 32) << QList{0.68206F, 0.69715F, 0.60132F, 0.66442F,
                                                                        0.68154F, 0.69605F, 0.60799F, 0.66245F};
    }
    void theGraphGivesTheReferencesBoxes() {
        QFETCH(QRect, patch);
        QFETCH(QList<float>, boxes);
        const auto network = readNetwork(m_path);
        const auto compiled = network->compile(96, 64, {{123.675F, 116.28F, 103.53F}, {58.395F, 57.12F, 57.375F}}, 1);
        QImage rgb = pictureWith({96, 64}, patch).convertToFormat(QImage::Format_RGB888);
        const NetworkOutput found = compiled->run(rgb.bits()).at(1);
        QCOMPARE(found.shape, (TensorShape{1, ToyDetr::queries, 4}));
        for (qsizetype i = 0; i < boxes.size(); ++i) {
            QCOMPARE_LT(std::abs(found.values[i] - boxes[i]), network->precision() == "f32" ? 0.0001 : 0.005);
        }
    }

    void eightBitsGiveNearlyTheSameBoxes() {
        QImage rgb = pictureWith({96, 64}, {0, 0, 48, 32}).convertToFormat(QImage::Format_RGB888);
        const auto boxesOf = [&](const Network& network) {
            return network.compile(96, 64, {{124, 116, 104}, {58, 57, 57}}, 1)->run(rgb.bits()).at(1).values;
        };
        const auto plain = readNetwork(m_path);
        const auto quantised = readNetwork(m_path, Quantisation::Int8);
        QCOMPARE(quantised->precision(), plain->precision() == "f32" ? "int8" : plain->precision());
        const auto isClose = [](float a, float b) { return std::abs(a - b) < 0.02F; };
        QVERIFY(std::ranges::equal(boxesOf(*plain), boxesOf(*quantised), isClose));
        QCOMPARE(loadDetectionModel(m_path)->precision().toStdString(), plain->precision());
    }

    void smallPicturesAreEnlargedWithoutPadding() {
        const auto model = loadDetectionModel(m_path);
        QCOMPARE(model->prepare({384, 288}, 1, 1), QSize(640, 480));
        const double cost = model->gigaflopsPerPass();
        QCOMPARE(model->prepare({1080, 1920}, 1, 1), QSize(480, 856));
        QVERIFY(model->gigaflopsPerPass() > 1.3 * cost && model->gigaflopsPerPass() < 1.8 * cost);
        QCOMPARE(model->paddingGrey(), 0);
    }

    void theThreadsMakeNoDifference() {
        const auto model = loadDetectionModel(m_path);
        const QImage input = pictureWith(model->prepare({900, 100}, 1, 1), {0, 0, 400, 50});
        const std::vector<Detection> found = model->detect(input);
        QCOMPARE(found.at(0).className, "car");
        model->prepare({900, 100}, 2, 1);
        QVERIFY(model->detect(input) == found);
    }

    void otherWeightsAreRefused() {
        const ScratchFolder folder;
        const QByteArray renamed = ToyDetr::safetensors().replace("layer3.0.conv2", "layer3.0.convX");
        QVERIFY(
            errorOf([&] { loadDetectionModel(folder.write("a.safetensors", renamed)); }).contains("layer3.0.conv2"));
        const QString path = folder.write("b.safetensors", ToyDetr::safetensors());
        folder.write("config.json", "{\"dilation\": true}");
        QVERIFY(errorOf([&] { loadDetectionModel(path); }).contains("not the plain DETR"));
        folder.write("config.json", "{\"encoder_attention_heads\": 64, \"decoder_attention_heads\": 64}");
        QVERIFY(errorOf([&] { loadDetectionModel(path); }).contains("do not fit"));
    }

private:
    static QImage pictureWith(QSize size, const QRect& patch) {
        QImage picture(size, QImage::Format_BGR888);
        picture.fill(Qt::black);
        QPainter(&picture).fillRect(patch, QColor(255, 128, 0));
        return picture;
    }

    ScratchFolder m_folder;
    QString m_path;
};

STAKEOUT_TEST(SafetensorsTest)
STAKEOUT_TEST(DetrTest)
#include "detr_test.moc"

#include "perception/models/detection_model.h"
#include "perception/models/model_classes.h"
#include "tests/perception/toy_network.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::perception;

class ModelClassesTest : public QObject {
    Q_OBJECT
private slots:
    void aModelsNamesBecomeOurs_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("meant");
        for (const char* pair : {"Pedestrian=person", "van=van", "lorry=truck", "motor=motorcycle", "tram=tram",
                                 "awning-tricycle=vehicle", "luggage=suitcase", "cell_phone=", "dog=", "face="}) {
            QTest::newRow(pair) << QString(pair).section('=', 0, 0) << QString(pair).section('=', 1);
        }
    }
    void aModelsNamesBecomeOurs() {
        QFETCH(QString, given);
        QFETCH(QString, meant);
        const ScoredClass found = ModelClasses({"bag", given}).likeliest(std::array{0.0F, 0.9F});
        QCOMPARE(found.score > 0 ? found.name : QString(), meant);
    }

    void exclusiveClassesOfOneKindAddUp() {
        const ScoredClass found = ModelClasses({"person", "car", "truck"})
                                      .likeliest(std::array{0.125F, 0.5F, 0.25F}, ModelClasses::Scores::Exclusive);
        QCOMPARE(found.name, "car");
        QCOMPARE(found.score, 0.75F);
    }

    void namesAreReadFromPythonAndJson() {
        const QStringList names{"person", "men's bag"};
        QCOMPARE(quotedClassNames("{0: 'person', 1: \"men's bag\"}"), names);
        QCOMPARE(quotedClassNames("['person', \"men's bag\"]"), names);
        QCOMPARE(quotedClassNames("{\"0\": \"person\", \"1\": \"men's bag\"}"), names);
        QCOMPARE(cocoClassNames().size(), 80);
        QCOMPARE(cocoCategoryNames().indexOf("toothbrush"), 90);
    }
};

class OnnxModelTest : public QObject, OnnxWriter {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!canRunNetworks()) {
            QSKIP("This build has no OpenVINO.");
        }
    }

    void init() { m_folder = std::make_unique<ScratchFolder>(); }

    void yoloxTakesBlueFirstAndGivesOffsetsOnItsGrids() {
        Output rows({1, cells, 85});
        const auto set = [&](int cell, float x, int cocoClass, float score) {
            rows.set(cell * 85, {x, 0.5F, 0, 0, 1});
            rows.gains[cell * 85 + 5 + cocoClass] = score / 128;
        };
        set(32 + 4 + 2, 0.5F, 7, 1.5F);
        set(32 + 4 + 3, -0.5F, 2, 1);
        set(0, 0.5F, 26, 1);
        set(3, 0.5F, 16, 1);
        const auto found = detect(toy({rows}), QColor(0, 0, 64));
        QCOMPARE(found.size(), 2U);
        verify(found[0], "truck", 0.75, {32, 16, 16, 16});
        verify(found[1], "handbag", 0.5, {0, 0, 8, 8});
    }

    void yolov5TakesRedFirstAndGivesPixels() {
        Output rows({1, 3 * cells, 7});
        rows.set(100 * 7, {20, 16, 8, 12, 0.5F});
        rows.gains[100 * 7 + 6] = 1;
        const auto found = detect(toy({rows}) + note("names", "['face', 'van']"), Qt::red);
        QCOMPARE(found.size(), 1U);
        verify(found[0], "van", 0.5, {16, 10, 8, 12});
    }

    void yolov8GivesAColumnForEachCell() {
        const QByteArray model = toy({yolov8Columns()}) + note("names", "{0: 'face', 1: 'pedestrian'}");
        const auto found = detect(model, Qt::red);
        QCOMPARE(found.size(), 1U);
        verify(found[0], "person", 0.75, {16, 10, 8, 12});
        m_folder->write("toy.names", "face\r\nbus\r\n");
        QCOMPARE(detect(model, Qt::red).at(0).className, "bus");
    }

    void detrHasASoftmaxAndImageNetsNormalisation() {
        Output logits({1, 1, 92}, -20);
        logits.set(3, {0});
        logits.set(91, {0});
        logits.gains[3] = 0.5F;
        const auto found = detect(toy({logits, detrBox()}, text(11, value("mask", {-1, 64, 64}, 7))), Qt::red);
        QCOMPARE(found.size(), 1U);
        verify(found[0], "car", 1 / (1 + std::exp(-0.5 * (1 - 0.485) / 0.229)), {24, 8, 16, 16});
    }

    void detrsDescendantsAreDescribedByTheirConfig() {
        Output logits({1, 1, 2});
        logits.set(0, {-20});
        logits.gains[1] = 1;
        const QByteArray model = toy({logits, detrBox()});
        QVERIFY(refusal(model).contains("config.json"));
        m_folder->write("config.json", R"({"model_type": "rt_detr", "id2label": {"0": "person", "1": "van"}})");
        verify(detect(model, Qt::red).at(0), "van", 1 / (1 + std::exp(-1)), {24, 8, 16, 16});
        m_folder->write("preprocessor_config.json",
                        R"({"do_normalize": true, "image_mean": [0.5, 0, 0], "image_std": [0.25, 1, 1]})");
        verify(detect(model, Qt::red).at(0), "van", 1 / (1 + std::exp(-2)), {24, 8, 16, 16});
        m_folder->write("config.json", "[1, ");
        QVERIFY(refusal(model).contains("JSON"));
    }

    void theInputIsCutToThePictureWhereTheModelAllows() {
        const auto model = load(ToyNetwork::onnx(0));
        QCOMPARE(model->prepare({1000, 1000}, 1, 1), QSize(256, 256));
        QCOMPARE(model->gigaflopsPerPass(), 2 * 3 * 85 * 1344 / 1e9);
        QCOMPARE(model->prepare({1000, 480}, 1, 1), QSize(256, 128));
        QCOMPARE(model->gigaflopsPerPass(), 3 * 85 * 1344 / 1e9);
        QCOMPARE(load(toy({Output({1, cells, 85})}))->prepare({10, 100}, 1, 1), QSize(64, 32));
    }

    void otherModelsAreRefused() {
        QVERIFY(refusal(toy({Output({1, 300, 6})})).contains("1×300×6"));
        QVERIFY(refusal(toy({Output({1, 1000, 1})})).contains("stakeout import"));
        QVERIFY(refusal(ToyNetwork::onnx(0, 84)).contains("toy.names"));
        QVERIFY(refusal(ToyNetwork::onnx(0).left(500)).contains("not an ONNX model"));
        QVERIFY(refusal({}).contains("not an ONNX model"));
        QVERIFY(refusal(ToyNetwork::onnx(0, 85, 240)).contains("boxes in pixels"));
        QVERIFY(refusal(toy({Output({1, 84, cells}, -3)})).contains("not probabilities"));
        QVERIFY(refusal(toy({yolov8Columns()}) + note("task", "pose")).contains("pose"));
        QVERIFY(refusal(toy({yolov8Columns()}) + note("names", "['fire', 'smoke']")).contains("fire, smoke"));
    }

private:
    /// Each value is a constant plus a gain times the mean of the input's first channel.
    struct Output {
        explicit Output(const QList<int>& sides, float fill = 0)
            : shape(sides), constants(qsizetype(sides[1]) * sides[2], fill), gains(constants.size()) {}
        void set(int at, const QList<float>& values) { std::ranges::copy(values, constants.begin() + at); }

        QList<int> shape;
        QList<float> constants;
        QList<float> gains;
    };

    /// Of the grids over an input of 64×32.
    static constexpr int cells = 32 + 8 + 2;

    static QByteArray toy(const QList<Output>& outputs, const QByteArray& otherInput = {}) {
        QByteArray graph = text(11, value("image", {1, 3, 32, 64})) + otherInput +
                           tensor("first", {1, 3, 1, 1}, QList<float>{1, 0, 0}) +
                           tensor("one", {3}, QList<qint64>{1, 1, 1}) + node("GlobalAveragePool", {"image"}, "means") +
                           node("Conv", {"means", "first"}, "mean") + node("Reshape", {"mean", "one"}, "level");
        for (int i = 0; const Output& output : outputs) {
            const QByteArray n = QByteArray::number(i++);
            graph += tensor("c" + n, output.shape, output.constants) + tensor("g" + n, output.shape, output.gains) +
                     node("Mul", {"level", "g" + n}, "m" + n) + node("Add", {"m" + n, "c" + n}, "out" + n) +
                     text(12, value("out" + n, output.shape));
        }
        return model(graph);
    }

    static Output yolov8Columns() {
        Output columns({1, 6, cells});
        for (int row = 0; const float side : {20.0F, 16.0F, 8.0F, 12.0F}) {
            columns.set(row++ * cells + 9, {side});
        }
        columns.gains[5 * cells + 9] = 0.75F;
        return columns;
    }

    static Output detrBox() {
        Output box({1, 1, 4});
        box.set(0, {0.5F, 0.5F, 0.25F, 0.5F});
        return box;
    }

    static void verify(const Detection& found, const QString& name, double score, const Box& box) {
        QCOMPARE(found.className, name);
        QVERIFY2(std::abs(found.score - score) < 0.01, qPrintable(QString::number(found.score)));
        QVERIFY(found.box == box);
    }

    std::unique_ptr<DetectionModel> load(const QByteArray& onnx) const {
        return loadDetectionModel(m_folder->write("toy.onnx", onnx));
    }

    std::vector<Detection> detect(const QByteArray& onnx, const QColor& colour) const {
        const auto model = load(onnx);
        QImage input(model->prepare({64, 32}, 1, 1), QImage::Format_BGR888);
        input.fill(colour);
        return model->detect(input);
    }

    QString refusal(const QByteArray& onnx) const {
        return errorOf([&] { detect(onnx, Qt::black); });
    }

    std::unique_ptr<ScratchFolder> m_folder;
};

STAKEOUT_TEST(ModelClassesTest)
STAKEOUT_TEST(OnnxModelTest)
#include "model_test.moc"

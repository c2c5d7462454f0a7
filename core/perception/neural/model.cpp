#include "perception/neural/model.h"

#include "media/footage.h"
#include "perception/images.h"
#include "perception/neural/model_download.h"
#include "perception/neural/neural_detector.h"
#include "perception/neural/yolox.h"

#include <QDir>
#include <QLibrary>

namespace stakeout::perception {
namespace {

constexpr int inputMultiple = 32;

std::unique_ptr<Network> readNetwork(const QString& path) {
    constexpr qint64 largestModel = 1'000'000'000;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() > largestModel) {
        throw Error(Text::tr("The detector %1 is not a readable file of at most 1 GB. Give “motion” or the path of a "
                             "YOLOX model in ONNX.")
                        .arg(path));
    }
    QLibrary engine(enginePath());
    const auto read = reinterpret_cast<decltype(&stakeoutReadNetwork)>(engine.resolve("stakeoutReadNetwork"));
    if (read == nullptr) {
        throw Error(Text::tr("OpenVINO, which runs %1, cannot be loaded. Run “packaging/setup.sh build”, or use the "
                             "motion detector. (%2)")
                        .arg(path, engine.errorString()));
    }
    try {
        return std::unique_ptr<Network>(read(file.readAll().toStdString()));
    } catch (const std::exception&) {
        throw Error(
            Text::tr("%1 is not an ONNX model that OpenVINO can read. If it is cut off, copy it again.").arg(path));
    }
}

QString describedShapes(const std::vector<TensorShape>& shapes) {
    QStringList all;
    for (const TensorShape& shape : shapes) {
        QStringList sides;
        for (const std::int64_t side : shape) {
            sides.append(side < 0 ? QStringLiteral("?") : QString::number(side));
        }
        all.append(sides.join(u'×'));
    }
    return all.join(QStringLiteral(", "));
}

bool fitsShape(const std::vector<TensorShape>& shapes, const TensorShape& wanted) {
    return shapes.size() == 1 &&
           std::ranges::equal(shapes[0], wanted, [](auto side, auto needed) { return side < 0 || side == needed; });
}

} // namespace

QString enginePath() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/stakeout/libstakeout_openvino.so");
}

YoloxModel::YoloxModel(const QString& path) : m_path(path), m_network(readNetwork(path)) {
    const QByteArray sha256 = footageSha256(path).toHex();
    m_name = QStringLiteral("%1 (%2)").arg(QFileInfo(path).fileName(), sha256.left(12));
    // The family's own exports take BGR, but this one's publisher feeds it RGB.
    m_wantsRgb = sha256 == defaultModel().sha256Hex;
    checkLayout();
}

void YoloxModel::checkLayout() {
    const std::vector<TensorShape> inputs = m_network->inputShapes();
    const std::vector<TensorShape> outputs = m_network->outputShapes();
    const auto sideOf = [&](std::size_t axis) {
        const std::int64_t side = inputs.size() == 1 && inputs[0].size() == 4 ? inputs[0][axis] : -1;
        return side > 0 && side <= 4096 && side % inputMultiple == 0 ? int(side) : 640;
    };
    m_nativeInput = {sideOf(3), sideOf(2)};
    if (!fitsShape(inputs, {1, 3, m_nativeInput.height(), m_nativeInput.width()}) ||
        !fitsShape(outputs, {1, yoloxCells(m_nativeInput), yoloxValuesPerCell})) {
        refuse(Text::tr("it takes %1 and gives %2, where YOLOX takes, for example, 1×3×640×640 and gives 1×8400×85")
                   .arg(describedShapes(inputs), describedShapes(outputs)));
    }
}

QSize YoloxModel::prepare(QSize picture, int workers, int threads) {
    const QSize fitted = picture.scaled(m_nativeInput, Qt::KeepAspectRatio).expandedTo({1, 1});
    const auto roundedUp = [](int side) { return (side + inputMultiple - 1) / inputMultiple * inputMultiple; };
    const QSize snug(roundedUp(fitted.width()), roundedUp(fitted.height()));
    if (m_compiled && snug == m_snugInput && workers == m_workers && threads == m_threads) {
        return m_input;
    }
    m_snugInput = snug;
    m_workers = workers;
    m_threads = threads;
    if (!tryCompile(snug) && !tryCompile(m_nativeInput)) {
        refuse(Text::tr("it does not give 85 values for each cell of its grids"));
    }
    std::vector<std::uint8_t> blank(std::size_t(3) * m_input.width() * m_input.height(), yoloxPadding);
    const std::span<const float> lastCell = m_compiled->run(0, blank.data()).last(yoloxValuesPerCell);
    if (std::abs(lastCell[0]) > 16 || lastCell[4] < 0 || lastCell[4] > 1) {
        m_compiled.reset();
        refuse(Text::tr("it gives boxes in pixels or raw scores, not offsets on its grids and probabilities"));
    }
    return m_input;
}

bool YoloxModel::tryCompile(QSize input) {
    m_input = input;
    try {
        m_compiled = m_network->compile(input.width(), input.height(), m_workers, m_threads);
        return m_compiled->outputShape() == TensorShape{1, yoloxCells(input), yoloxValuesPerCell};
    } catch (const std::exception&) {
        m_compiled.reset();
        return false;
    }
}

std::vector<Detection> YoloxModel::detect(QImage input, int worker) const {
    constexpr double leastScore = 0.1;
    if (m_wantsRgb) {
        cv::cvtColor(viewOf(input), viewOf(input), cv::COLOR_BGR2RGB);
    }
    return decodeYolox(m_compiled->run(worker, input.bits()), m_input, leastScore);
}

void YoloxModel::refuse(const QString& reason) const {
    throw UnusableModel(Text::tr("%1 is not a YOLOX model for COCO's 80 classes: %2. To use another detector, run it "
                                 "yourself and give its boxes to “stakeout import”.")
                            .arg(m_path, reason));
}

} // namespace stakeout::perception

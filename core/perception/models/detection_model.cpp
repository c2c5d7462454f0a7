#include "perception/models/detection_model.h"

#include "perception/models/detr.h"
#include "perception/models/duplicates.h"
#include "perception/models/engine.h"
#include "perception/models/model_download.h"
#include "perception/models/shapes.h"
#include "perception/models/yolo.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace stakeout::perception {
namespace {

constexpr int longestInputSide = 4096;

ModelLayout layoutOf(const QString& path, const Network& network) {
    const std::vector<TensorShape> inputs = network.inputShapes();
    if (inputs.empty() || inputs.size() > 2 || !shapesFit(inputs[0], {1, 3, -1, -1}) ||
        std::ranges::max(inputs[0]) > longestInputSide || (inputs.size() == 2 && !shapesFit(inputs[1], {1, -1, -1}))) {
        refuseModel(path, Text::tr("it takes %1, not one picture such as 1×3×640×640").arg(describedShapes(inputs)));
    }
    // Ultralytics notes the height and width that a model was exported for.
    const QJsonDocument noted = QJsonDocument::fromJson(QByteArray::fromStdString(network.metadata("imgsz")));
    const auto side = [&](int axis) {
        const std::int64_t fixed = inputs[0][2 + axis];
        return fixed > 0 ? int(fixed) : std::clamp(noted[axis].toInt(640), 32, longestInputSide);
    };
    ModelLayout layout{path, network, {side(1), side(0)}, inputs[0][2] < 0 && inputs[0][3] < 0};
    layout.outputs = network.outputShapes(layout.input.width(), layout.input.height());
    return layout;
}

std::unique_ptr<ModelFamily> familyOf(const QString& path, const Network& network) try {
    const ModelLayout layout = layoutOf(path, network);
    for (const auto recognise : {yoloFamilyOf, detrFamilyOf}) {
        if (std::unique_ptr<ModelFamily> family = recognise(layout)) {
            return family;
        }
    }
    refuseModel(path, Text::tr("it takes %1 and gives %2")
                          .arg(describedShapes(network.inputShapes()), describedShapes(layout.outputs)));
} catch (const Error&) {
    throw;
} catch (const std::exception&) {
    refuseModel(path, Text::tr("its tensors do not fit together"));
}

/// An image's rows are padded to four bytes, and a network's are not.
std::vector<std::uint8_t> unpaddedPixels(const QImage& image) {
    std::vector<std::uint8_t> pixels;
    pixels.reserve(image.sizeInBytes());
    for (int y = 0; y < image.height(); ++y) {
        pixels.insert(pixels.end(), image.scanLine(y), image.scanLine(y) + qsizetype(3) * image.width());
    }
    return pixels;
}

/// The ranges that quantisation assumes have been checked only on the published weights.
Quantisation quantisationFor(const QByteArray& sha256Hex) {
    const bool isPinned = std::ranges::count(pinnedModels(), sha256Hex, &PinnedModel::sha256Hex) > 0;
    return isPinned ? Quantisation::Int8 : Quantisation::None;
}

class FileModel final : public DetectionModel {
public:
    explicit FileModel(const QString& path)
        : m_path(path), m_sha256Hex(modelSha256Hex(path)), m_network(readNetwork(path, quantisationFor(m_sha256Hex))),
          m_family(familyOf(path, *m_network)) {}

    QString name() const override {
        return QStringLiteral("%1 (%2)").arg(QFileInfo(m_path).fileName(), m_sha256Hex.left(12));
    }
    QString precision() const override { return QString::fromStdString(m_network->precision()); }
    double strongScore() const override { return m_family->traits().strongScore; }
    int paddingGrey() const override { return m_family->traits().paddingGrey; }
    double gigaflopsPerPass() const override { return m_compiled->operations() / 1e9; }

    QSize prepare(QSize picture, int threads, double enlargement) override {
        const Request request{m_family->inputsFor(picture, enlargement), threads};
        if (m_compiled && request == m_request) {
            return m_input;
        }
        m_request = request;
        m_compiled.reset();
        for (const QSize input : request.inputs) {
            m_compiled = compiledFor(input);
            if (m_compiled) {
                return m_input = input;
            }
        }
        const QSize last = request.inputs.back();
        refuseModel(m_path, Text::tr("OpenVINO cannot run it on an input of %1")
                                .arg(describedShapes({{1, 3, last.height(), last.width()}})));
    }

    std::vector<Detection> detect(QImage input) const override {
        Q_ASSERT(input.size() == m_input && input.format() == QImage::Format_BGR888);
        if (m_family->traits().takesRgb) {
            input.rgbSwap();
        }
        std::vector<std::uint8_t> pixels = unpaddedPixels(input);
        const std::vector<NetworkOutput> outputs = m_compiled->run(pixels.data());
        if (!hasFamilyShapes(outputs, m_input)) {
            refuseModel(m_path, Text::tr("its tensors do not fit together"));
        }
        return withoutDuplicates(m_family->decode(outputs, m_input));
    }

private:
    struct Request {
        std::vector<QSize> inputs;
        int threads = 0;

        bool operator==(const Request&) const = default;
    };

    bool hasFamilyShapes(const std::vector<NetworkOutput>& outputs, QSize input) const {
        const std::vector<TensorShape> wanted = m_family->outputShapes(input);
        return std::ranges::equal(wanted, std::span(outputs).first(wanted.size()), shapesFit, {},
                                  &NetworkOutput::shape);
    }

    /// Null if the model does not take this size, as when its exporter fixed the grids.
    std::unique_ptr<CompiledNetwork> compiledFor(QSize input) const {
        std::unique_ptr<CompiledNetwork> compiled;
        std::vector<std::uint8_t> blank(std::size_t(3) * input.width() * input.height(), paddingGrey());
        std::vector<NetworkOutput> outputs;
        try {
            compiled =
                m_network->compile(input.width(), input.height(), m_family->traits().normalisation, m_request.threads);
            outputs = compiled->run(blank.data());
        } catch (const std::exception&) {
            return nullptr;
        }
        if (!hasFamilyShapes(outputs, input)) {
            return nullptr;
        }
        m_family->checkBlank(outputs);
        return compiled;
    }

    QString m_path;
    QByteArray m_sha256Hex;
    std::unique_ptr<Network> m_network;
    std::unique_ptr<ModelFamily> m_family;
    Request m_request;
    QSize m_input;
    std::unique_ptr<CompiledNetwork> m_compiled;
};

} // namespace

bool canRunNetworks() {
    return QFile::exists(enginePath());
}

std::unique_ptr<DetectionModel> loadDetectionModel(const QString& path) {
    return std::make_unique<FileModel>(path);
}

} // namespace stakeout::perception

#include "perception/models/detr.h"

#include "perception/models/detection_model.h"
#include "perception/models/shapes.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace stakeout::perception {
namespace {

/// A settings file from the model's folder or, as the hub lays out ONNX exports, from the one above "onnx".
/// Empty if there is none.
QJsonObject settingsBeside(const QString& modelPath, const QString& fileName) {
    constexpr qint64 longestSettings = 10'000'000;
    QDir folder = QFileInfo(modelPath).absoluteDir();
    if (!folder.exists(fileName) && folder.dirName() == u"onnx") {
        folder.cdUp();
    }
    QFile file(folder.filePath(fileName));
    if (!QFileInfo(file).isFile()) {
        return {};
    }
    const QJsonDocument settings =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.read(longestSettings) : QByteArray());
    if (!settings.isObject()) {
        throw UnusableModel(Text::tr("%1, which describes %2, cannot be read as a JSON object. Copy it again.")
                                .arg(file.fileName(), modelPath));
    }
    return settings.object();
}

QStringList labelsInConfig(const QJsonObject& config) {
    const QJsonObject labels = config["id2label"].toObject();
    QStringList names;
    for (qsizetype id = 0; id < labels.size(); ++id) {
        names.append(labels[QString::number(id)].toString());
    }
    return names;
}

Normalisation normalisationIn(const QJsonObject& preprocessor, bool normalisesByDefault) {
    constexpr std::array imageNetMean{0.485, 0.456, 0.406};
    constexpr std::array imageNetDeviation{0.229, 0.224, 0.225};
    Normalisation result{.deviation = {255, 255, 255}};
    if (preprocessor["do_normalize"].toBool(normalisesByDefault)) {
        for (int channel = 0; channel < 3; ++channel) {
            result.mean[channel] = float(255 * preprocessor["image_mean"][channel].toDouble(imageNetMean[channel]));
            result.deviation[channel] =
                float(255 * preprocessor["image_std"][channel].toDouble(imageNetDeviation[channel]));
        }
    }
    return result;
}

struct DetrVariant {
    /// The first DETR has a softmax with a last class for no object. Its descendants score each class by a sigmoid.
    bool hasSoftmax = true;
    Normalisation normalisation;
    /// Empty if it takes any size.
    QSize fixedInput;
};

class Detr final : public ModelFamily {
public:
    Detr(ModelClasses classes, const DetrVariant& variant) : m_classes(std::move(classes)), m_variant(variant) {}

    /// DETR takes mid-grey for the padding of its training batches, and stretches its boxes as if it were not there.
    Traits traits() const override {
        return {.normalisation = m_variant.normalisation,
                .strongScore = m_variant.hasSoftmax ? 0.92 : 0.45,
                .paddingGrey = 0};
    }

    /// It learned from pictures of at least 480 lines, so smaller ones are enlarged.
    std::vector<QSize> inputsFor(QSize picture, double enlargement) const override {
        if (!m_variant.fixedInput.isEmpty()) {
            return {m_variant.fixedInput};
        }
        const QSize bounds = QSize(864, 480) * enlargement;
        const QSize fitted =
            picture.scaled(picture.width() < picture.height() ? bounds.transposed() : bounds, Qt::KeepAspectRatio);
        return {roundedUpSize(fitted, 4)};
    }

    std::vector<TensorShape> outputShapes(QSize /*input*/) const override { return {{1, -1, logits()}, {1, -1, 4}}; }

    std::vector<Detection> decode(const std::vector<NetworkOutput>& outputs, QSize input) const override {
        using enum ModelClasses::Scores;
        std::vector<Detection> found;
        const double width = input.width();
        const double height = input.height();
        for (std::int64_t query = 0; query < std::min(outputs[0].shape[1], outputs[1].shape[1]); ++query) {
            const std::vector<float> scores =
                scoresOf(std::span(outputs[0].values).subspan(query * logits(), logits()));
            const std::span<const float> box = std::span(outputs[1].values).subspan(query * 4, 4);
            addDetection(found, boxAroundCentre(box[0] * width, box[1] * height, box[2] * width, box[3] * height),
                         m_classes.likeliest(scores, m_variant.hasSoftmax ? Exclusive : Independent));
        }
        return found;
    }

private:
    int logits() const { return m_classes.count() + (m_variant.hasSoftmax ? 1 : 0); }

    std::vector<float> scoresOf(std::span<const float> queryLogits) const {
        const float greatest = std::ranges::max(queryLogits);
        float total = 0;
        for (const float logit : queryLogits) {
            total += std::exp(logit - greatest);
        }
        std::vector<float> scores;
        for (const float logit : queryLogits.first(m_classes.count())) {
            scores.push_back(m_variant.hasSoftmax ? std::exp(logit - greatest) / total : 1 / (1 + std::exp(-logit)));
        }
        return scores;
    }

    ModelClasses m_classes;
    DetrVariant m_variant;
};

} // namespace

std::unique_ptr<ModelFamily> detrFamilyOf(const ModelLayout& layout) {
    const std::vector<TensorShape>& outputs = layout.outputs;
    if (outputs.size() < 2 || !shapesFit(outputs[0], {1, -1, -1}) || !shapesFit(outputs[1], {1, outputs[0][1], 4})) {
        return nullptr;
    }
    const std::int64_t logits = outputs[0][2];
    const QJsonObject config = settingsBeside(layout.path, QStringLiteral("config.json"));
    const QString type = config["model_type"].toString();
    const QStringList labels = labelsInConfig(config);
    if (labels.isEmpty() && logits != cocoCategoryNames().size() + 1) {
        throw UnusableModel(
            Text::tr("%1 is of DETR's family, but does not say what its classes are. Put its config.json beside it.")
                .arg(layout.path));
    }
    // The real-time descendants learned from one size, and from levels that are only scaled.
    const bool isRealTime = type.startsWith(u"rt_detr") || type == u"d_fine";
    const DetrVariant variant{
        logits != labels.size(),
        normalisationIn(settingsBeside(layout.path, QStringLiteral("preprocessor_config.json")), !isRealTime),
        layout.takesAnySize && !isRealTime ? QSize() : layout.input};
    return std::make_unique<Detr>(classesOfModel(layout.path, labels, logits - (variant.hasSoftmax ? 1 : 0)), variant);
}

int detrAttentionHeads(const QString& path) {
    constexpr int usualHeads = 8;
    const QJsonObject config = settingsBeside(path, QStringLiteral("config.json"));
    const int heads = config["encoder_attention_heads"].toInt(usualHeads);
    if (config["model_type"].toString("detr") != u"detr" || config["dilation"].toBool() ||
        config["activation_function"].toString("relu") != u"relu" ||
        config["position_embedding_type"].toString("sine") != u"sine" || heads < 1 ||
        config["decoder_attention_heads"].toInt(usualHeads) != heads) {
        throw UnusableModel(
            Text::tr("By the config.json beside it, %1 is not the plain DETR. Give other models in ONNX.").arg(path));
    }
    return heads;
}

} // namespace stakeout::perception

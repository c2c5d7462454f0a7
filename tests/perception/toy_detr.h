#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <cmath>
#include <random>

namespace stakeout {

inline QByteArray safetensorsFile(const QByteArray& header, const QByteArray& data) {
    QByteArray length(8, 0);
    qToLittleEndian<quint64>(header.size(), length.data());
    return length + header + data;
}

/// Writes a tiny DETR for COCO's categories, with seeded random weights. Its queries all see a car.
class ToyDetr {
public:
    static constexpr int queries = 4;

    static QByteArray safetensors() {
        const ToyDetr toy;
        return safetensorsFile(QJsonDocument(toy.m_header).toJson(QJsonDocument::Compact), toy.m_data);
    }

private:
    static constexpr int width = 32;
    static constexpr int channels = 16;

    ToyDetr() {
        addBackbone();
        addLayer("model.input_projection", {width, channels, 1, 1});
        for (const QString layer : {".layers.0.", ".layers.1."}) {
            addTransformerLayer("model.encoder" + layer, {"self_attn"});
            addTransformerLayer("model.decoder" + layer, {"self_attn", "encoder_attn"});
        }
        add("model.query_position_embeddings.weight", {queries, width}, 0, 4);
        addNorm("model.decoder.layernorm", width);
        addLayer("bbox_predictor.layers.0", {width, width});
        addLayer("bbox_predictor.layers.1", {width, width});
        addLayer("bbox_predictor.layers.2", {4, width});
        add("class_labels_classifier.weight", {92, width}, 0, 0.1F);
        std::vector<float> biases(92);
        biases[3] = 6;
        store("class_labels_classifier.bias", {92}, biases);
    }

    void addBackbone() {
        const QString resnet = "model.backbone.conv_encoder.model.";
        addConvolution(resnet + "conv1", resnet + "bn1", {channels, 3, 7, 7});
        for (const QString name : {"layer1.0.", "layer2.0.", "layer2.1.", "layer3.0.", "layer4.0."}) {
            const QString block = resnet + name;
            addConvolution(block + "conv1", block + "bn1", {channels / 4, channels, 1, 1});
            addConvolution(block + "conv2", block + "bn2", {channels / 4, channels / 4, 3, 3});
            addConvolution(block + "conv3", block + "bn3", {channels, channels / 4, 1, 1});
            if (name.endsWith(".0.")) {
                addConvolution(block + "downsample.0", block + "downsample.1", {channels, channels, 1, 1});
            }
        }
    }

    void addTransformerLayer(const QString& layer, const QStringList& attentions) {
        for (const QString& attention : attentions) {
            // Sharp attention keeps the answer dependent on where things are.
            for (const char* projection : {".q_proj", ".k_proj", ".v_proj", ".out_proj"}) {
                addLayer(layer + attention + projection, {width, width}, 1.5F);
            }
            addNorm(layer + attention + "_layer_norm", width);
        }
        addLayer(layer + "fc1", {2 * width, width});
        addLayer(layer + "fc2", {width, 2 * width});
        addNorm(layer + "final_layer_norm", width);
    }

    void addConvolution(const QString& name, const QString& norm, const QList<int>& shape) {
        addWeights(name, shape, 1.1F);
        addNorm(norm, shape[0]);
        add(norm + ".running_mean", {shape[0]}, 0, 0.2F);
        add(norm + ".running_var", {shape[0]}, 1, 0.5F);
    }

    void addNorm(const QString& name, int size) {
        add(name + ".weight", {size}, 1, 0.2F);
        add(name + ".bias", {size}, 0, 0.2F);
    }

    void addLayer(const QString& name, const QList<int>& shape, float gain = 1) {
        addWeights(name, shape, gain);
        add(name + ".bias", {shape[0]}, 0, 0.2F);
    }

    void addWeights(const QString& name, const QList<int>& shape, float gain) {
        add(name + ".weight", shape, 0, gain * std::sqrt(3 / float(sizeOf(shape.mid(1)))));
    }

    /// The standard fixes the engine's numbers, but not a distribution's.
    void add(const QString& name, const QList<int>& shape, float middle, float spread) {
        std::vector<float> values(sizeOf(shape));
        for (float& value : values) {
            value = middle + spread * (float(m_random() % 2001) / 1000 - 1);
        }
        store(name, shape, values);
    }

    void store(const QString& name, const QList<int>& shape, const std::vector<float>& values) {
        const qsizetype start = m_data.size();
        m_data.append(reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype(sizeof(float)));
        QJsonArray sides;
        std::ranges::copy(shape, std::back_inserter(sides));
        m_header[name] =
            QJsonObject{{"dtype", "F32"}, {"shape", sides}, {"data_offsets", QJsonArray{start, m_data.size()}}};
    }

    static int sizeOf(const QList<int>& shape) {
        return std::accumulate(shape.begin(), shape.end(), 1, std::multiplies());
    }

    std::mt19937 m_random{1};
    QJsonObject m_header;
    QByteArray m_data;
};

} // namespace stakeout

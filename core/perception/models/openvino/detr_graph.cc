#include "perception/models/openvino/detr_graph.h"

#include "perception/models/openvino/resnet_graph.h"

#include <openvino/op/convert.hpp>
#include <openvino/op/divide.hpp>
#include <openvino/op/gather.hpp>
#include <openvino/op/matmul.hpp>
#include <openvino/op/mvn.hpp>
#include <openvino/op/range.hpp>
#include <openvino/op/reshape.hpp>
#include <openvino/op/shape_of.hpp>
#include <openvino/op/sigmoid.hpp>
#include <openvino/op/sin.hpp>
#include <openvino/op/softmax.hpp>
#include <openvino/op/transpose.hpp>

#include <cmath>
#include <numbers>

namespace stakeout::perception {
namespace {

Value integers(const std::vector<std::int64_t>& values) {
    return node<op::v0::Constant>(ov::element::i64, ov::Shape{values.size()}, values);
}

Value reshaped(const Value& x, const TensorShape& shape) {
    return node<op::v1::Reshape>(x, integers(shape), false);
}

Value transposed(const Value& x, const std::vector<std::int64_t>& order) {
    return node<op::v1::Transpose>(x, integers(order));
}

/// The angle, up to a full turn, of each row (axis 2) or column (axis 3) of a feature map.
Value anglesAlong(const Value& features, int axis) {
    const Value side = node<op::v8::Gather>(node<op::v3::ShapeOf>(features), integers({axis}), integers({0}));
    const Value count = node<op::v0::Convert>(reshaped(side, {}), ov::element::f32);
    const Value one = floats({}, {1});
    const Value places = node<op::v4::Range>(one, sum(count, one), one, ov::element::f32);
    return product(places, node<op::v1::Divide>(floats({}, {2 * std::numbers::pi_v<float>}), count));
}

/// Sinusoidal position encoding: half of the channels for the row and half for the column, sines and cosines by turns.
/// It becomes a constant once the input's size is known.
Value positionsOf(const Value& features) {
    const std::int64_t width = sideOf(features, 1);
    const std::int64_t half = width / 2;
    std::vector<float> rowRates(width);
    std::vector<float> columnRates(width);
    std::vector<float> phases(width);
    for (std::int64_t i = 0; i < half; ++i) {
        rowRates[i] = columnRates[half + i] = float(std::pow(10'000.0, -double(i - i % 2) / double(half)));
        phases[i] = phases[half + i] = float(i % 2) * std::numbers::pi_v<float> / 2;
    }
    const Value rows = product(reshaped(anglesAlong(features, 2), {-1, 1, 1}), floats({width}, rowRates));
    const Value columns = product(reshaped(anglesAlong(features, 3), {1, -1, 1}), floats({width}, columnRates));
    return reshaped(node<op::v0::Sin>(sum(sum(rows, columns), floats({width}, phases))), {1, -1, width});
}

class DetrBuilder {
public:
    DetrBuilder(const NamedWeights& weights, int heads) : m_weights(weights), m_heads(heads) {}

    std::shared_ptr<ov::Model> build(Quantisation quantisation) const {
        const auto picture = std::make_shared<op::v0::Parameter>(ov::element::f32, ov::PartialShape{1, 3, -1, -1});
        const Value features =
            projected(resNetFeatures(picture, m_weights, "model.backbone.conv_encoder.model.", quantisation));
        const Value positions = positionsOf(features);
        const Value tokens = transposed(reshaped(features, {1, sideOf(features, 1), -1}), {0, 2, 1});
        const Value things = decoder(encoder(tokens, positions), positions);
        const Value hidden = relu(linear(relu(linear(things, "bbox_predictor.layers.0")), "bbox_predictor.layers.1"));
        const Value boxes = node<op::v0::Sigmoid>(linear(hidden, "bbox_predictor.layers.2", 4));
        return std::make_shared<ov::Model>(ov::OutputVector{linear(things, "class_labels_classifier"), boxes},
                                           ov::ParameterVector{picture});
    }

private:
    Value projected(const Value& x) const {
        const WeightTensor kernel = m_weights.read("model.input_projection.weight", {-1, sideOf(x, 1), 1, 1});
        return convolution(x, kernel, m_weights.vector("model.input_projection.bias", kernel.shape[0]), 1);
    }

    Value linear(const Value& x, const std::string& name, std::int64_t outputs = -1) const {
        const WeightTensor matrix = m_weights.read(name + ".weight", {outputs, sideOf(x, 2)});
        return sum(node<op::v0::MatMul>(x, floats(matrix.shape, matrix.values), false, true),
                   floats({1, 1, matrix.shape[0]}, m_weights.vector(name + ".bias", matrix.shape[0])));
    }

    Value layerNorm(const Value& x, const std::string& name) const {
        const std::int64_t width = sideOf(x, 2);
        const Value standard = node<op::v6::MVN>(x, integers({2}), true, normEpsilon, op::MVNEpsMode::INSIDE_SQRT);
        return sum(product(standard, floats({1, 1, width}, m_weights.vector(name + ".weight", width))),
                   floats({1, 1, width}, m_weights.vector(name + ".bias", width)));
    }

    /// Multi-head attention, added to `x` and normalised.
    Value attended(const Value& x, const std::string& name, const Value& queries, const Value& keys,
                   const Value& values) const {
        const std::int64_t width = sideOf(x, 2);
        const std::int64_t headWidth = width / m_heads;
        const auto byHead = [&](const Value& tokens, const std::string& projection) {
            return transposed(reshaped(linear(tokens, name + projection, width), {1, -1, m_heads, headWidth}),
                              {0, 2, 1, 3});
        };
        const Value likeness = node<op::v0::MatMul>(byHead(queries, ".q_proj"), byHead(keys, ".k_proj"), false, true);
        const Value shares = node<op::v8::Softmax>(product(likeness, floats({}, {1 / std::sqrt(float(headWidth))})), 3);
        const Value mixed = transposed(node<op::v0::MatMul>(shares, byHead(values, ".v_proj")), {0, 2, 1, 3});
        return layerNorm(sum(x, linear(reshaped(mixed, {1, -1, width}), name + ".out_proj", width)),
                         name + "_layer_norm");
    }

    Value selfAttended(const Value& x, const std::string& layer, const Value& positions) const {
        const Value placed = sum(x, positions);
        return attended(x, layer + "self_attn", placed, placed, x);
    }

    Value fedForward(const Value& x, const std::string& layer) const {
        return layerNorm(sum(x, linear(relu(linear(x, layer + "fc1")), layer + "fc2", sideOf(x, 2))),
                         layer + "final_layer_norm");
    }

    Value encoder(Value x, const Value& positions) const {
        for (const std::string& layer : m_weights.numbered("model.encoder.layers", "fc1.weight")) {
            x = fedForward(selfAttended(x, layer, positions), layer);
        }
        return x;
    }

    Value decoder(const Value& memory, const Value& positions) const {
        const WeightTensor learned = m_weights.read("model.query_position_embeddings.weight", {-1, sideOf(memory, 2)});
        const TensorShape shape{1, learned.shape[0], learned.shape[1]};
        const Value queries = floats(shape, learned.values);
        const Value placedMemory = sum(memory, positions);
        Value x = floats(shape, {0});
        for (const std::string& layer : m_weights.numbered("model.decoder.layers", "fc1.weight")) {
            x = selfAttended(x, layer, queries);
            x = fedForward(attended(x, layer + "encoder_attn", sum(x, queries), placedMemory, memory), layer);
        }
        return layerNorm(x, "model.decoder.layernorm");
    }

    const NamedWeights& m_weights;
    int m_heads;
};

} // namespace

std::shared_ptr<ov::Model> detrGraph(const NamedWeights& weights, int heads, Quantisation quantisation) {
    return DetrBuilder(weights, heads).build(quantisation);
}

} // namespace stakeout::perception

#include "perception/models/openvino/resnet_graph.h"

#include <openvino/op/convert.hpp>
#include <openvino/op/convolution.hpp>
#include <openvino/op/fake_quantize.hpp>
#include <openvino/op/max_pool.hpp>

#include <cmath>
#include <span>

namespace stakeout::perception {
namespace {

constexpr int stages = 4;

// Data-free quantisation (Nagel and others, 2019): a batch normalisation's bias and gain tell the range of what
// follows.
constexpr float peakDeviations = 4;
// The greatest value that is kept, in peaks. Shortcuts add up, and most of all in the last stage.
constexpr float innerRange = 1.6F;
constexpr float shortcutRange = 1.9F;
constexpr float lastShortcutRange = 5;

/// Signed bytes with a scale for each filter.
Value quantisedKernel(const WeightTensor& kernel) {
    const std::size_t filterSize = kernel.values.size() / kernel.shape[0];
    std::vector<std::int8_t> levels;
    std::vector<float> scales;
    for (std::span rest(kernel.values); !rest.empty(); rest = rest.subspan(filterSize)) {
        const auto [least, greatest] = std::ranges::minmax(rest.first(filterSize));
        scales.push_back(std::max({-least, greatest, std::numeric_limits<float>::epsilon()}) / INT8_MAX);
        for (const float weight : rest.first(filterSize)) {
            levels.push_back(std::int8_t(std::lrint(weight / scales.back())));
        }
    }
    const Value bytes =
        node<op::v0::Constant>(ov::element::i8, ov::Shape(kernel.shape.begin(), kernel.shape.end()), levels);
    return product(node<op::v0::Convert>(bytes, ov::element::f32), floats({kernel.shape[0], 1, 1, 1}, scales));
}

class ResNetBuilder {
public:
    ResNetBuilder(const NamedWeights& weights, Quantisation quantisation)
        : m_weights(weights), m_quantisation(quantisation) {}

    Value build(const Value& picture, const std::string& prefix) const {
        Value x = relu(normalisedConvolution(picture, prefix + "conv1", prefix + "bn1", 7, 2));
        x = node<op::v1::MaxPool>(x, ov::Strides{2, 2}, ov::Shape{1, 1}, ov::Shape{1, 1}, ov::Shape{3, 3});
        x = quantised(x, innerRange * peakAfter(prefix + "bn1"));
        float peak = 0;
        for (int stage = 1; stage <= stages; ++stage) {
            bool opens = true;
            for (const std::string& block :
                 m_weights.numbered(prefix + "layer" + std::to_string(stage), "conv1.weight")) {
                x = bottleneck(x, block, opens && stage > 1 ? 2 : 1, opens);
                peak = std::max(peak, peakAfter(block + "bn3"));
                x = quantised(x, (stage == stages ? lastShortcutRange : shortcutRange) * peak);
                opens = false;
            }
        }
        return x;
    }

private:
    float peakAfter(const std::string& norm) const {
        const WeightTensor gains = m_weights.read(norm + ".weight", {-1});
        const WeightTensor biases = m_weights.read(norm + ".bias", gains.shape);
        float peak = 0;
        for (std::size_t channel = 0; channel < gains.values.size(); ++channel) {
            peak = std::max(peak, biases.values[channel] + peakDeviations * std::abs(gains.values[channel]));
        }
        return peak;
    }

    Value quantised(const Value& x, float greatest) const {
        constexpr std::size_t levels = 256;
        const Value low = floats({}, {0});
        const Value high = floats({}, {greatest});
        return m_quantisation == Quantisation::None ? x : node<op::v0::FakeQuantize>(x, low, high, low, high, levels);
    }

    /// A convolution with the batch normalisation after it folded into its weights.
    Value normalisedConvolution(const Value& x, const std::string& name, const std::string& norm, int side,
                                std::size_t stride = 1) const {
        WeightTensor kernel = m_weights.read(name + ".weight", {-1, sideOf(x, 1), side, side});
        const std::int64_t channels = kernel.shape[0];
        const std::vector<float> gains = m_weights.vector(norm + ".weight", channels);
        const std::vector<float> means = m_weights.vector(norm + ".running_mean", channels);
        const std::vector<float> variances = m_weights.vector(norm + ".running_var", channels);
        std::vector<float> biases = m_weights.vector(norm + ".bias", channels);
        const std::size_t filterSize = kernel.values.size() / channels;
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            const float gain = gains[channel] / std::sqrt(variances[channel] + normEpsilon);
            biases[channel] -= gain * means[channel];
            for (float& weight : std::span(kernel.values).subspan(channel * filterSize, filterSize)) {
                weight *= gain;
            }
        }
        return convolution(x, kernel, biases, stride);
    }

    Value innerLayer(const Value& x, const std::string& name, const std::string& norm, int side,
                     std::size_t stride) const {
        return quantised(relu(normalisedConvolution(x, name, norm, side, stride)), innerRange * peakAfter(norm));
    }

    Value bottleneck(const Value& x, const std::string& block, std::size_t stride, bool opensStage) const {
        Value y = innerLayer(x, block + "conv1", block + "bn1", 1, 1);
        y = innerLayer(y, block + "conv2", block + "bn2", 3, stride);
        y = normalisedConvolution(y, block + "conv3", block + "bn3", 1);
        return relu(sum(
            y, opensStage ? normalisedConvolution(x, block + "downsample.0", block + "downsample.1", 1, stride) : x));
    }

    const NamedWeights& m_weights;
    Quantisation m_quantisation;
};

} // namespace

Value resNetFeatures(const Value& picture, const NamedWeights& weights, const std::string& prefix,
                     Quantisation quantisation) {
    return ResNetBuilder(weights, quantisation).build(picture, prefix);
}

Value convolution(const Value& x, const WeightTensor& kernel, const std::vector<float>& biases, std::size_t stride) {
    const ov::CoordinateDiff padding(2, kernel.shape[2] / 2);
    const Value filters =
        ov::is_type<op::v0::FakeQuantize>(x.get_node()) ? quantisedKernel(kernel) : floats(kernel.shape, kernel.values);
    return sum(node<op::v1::Convolution>(x, filters, ov::Strides{stride, stride}, padding, padding, ov::Strides{1, 1}),
               floats({1, kernel.shape[0], 1, 1}, biases));
}

} // namespace stakeout::perception

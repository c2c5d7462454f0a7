#include "perception/models/openvino/focus_folding.h"

#include <openvino/op/concat.hpp>
#include <openvino/op/constant.hpp>
#include <openvino/op/convolution.hpp>
#include <openvino/op/slice.hpp>

#include <array>
#include <optional>

namespace stakeout::perception {
namespace {

using Constant = ov::op::v0::Constant;
/// A pixel's row and column in its block.
using Phase = std::array<std::size_t, 2>;

std::optional<std::int64_t> soleValueOf(const ov::Node& node, std::size_t input) {
    const auto* constant =
        input < node.get_input_size() ? ov::as_type<Constant>(node.get_input_node_ptr(input)) : nullptr;
    return constant != nullptr && ov::shape_size(constant->get_shape()) == 1
               ? std::optional(constant->cast_vector<std::int64_t>()[0])
               : std::nullopt;
}

/// Nothing unless `node` takes every other row and every other column of `picture`.
std::optional<Phase> phaseOf(const ov::Node* node, const ov::Node& picture) {
    Phase phase{};
    std::array<bool, 2> isSliced{};
    for (; ov::is_type<ov::op::v8::Slice>(node); node = node->get_input_node_ptr(0)) {
        const std::int64_t start = soleValueOf(*node, 1).value_or(-1);
        const std::int64_t axis = soleValueOf(*node, 4).value_or(-1);
        if (start < 0 || start > 1 || soleValueOf(*node, 3) != 2 || axis < 2 || axis > 3 ||
            2 * node->get_output_shape(0)[axis] != picture.get_output_shape(0)[axis]) {
            return std::nullopt;
        }
        phase.at(axis - 2) = std::size_t(start);
        isSliced.at(axis - 2) = true;
    }
    return node == &picture && isSliced[0] && isSliced[1] ? std::optional(phase) : std::nullopt;
}

/// Each filter copies one channel of one pixel of a block.
std::shared_ptr<Constant> pickingKernel(const std::vector<Phase>& phases, std::size_t channels,
                                        const ov::element::Type& type) {
    const ov::Shape shape{phases.size() * channels, channels, 2, 2};
    std::vector<float> weights(ov::shape_size(shape));
    for (std::size_t filter = 0; filter < shape[0]; ++filter) {
        const auto [row, column] = phases[filter / channels];
        weights[((filter * channels + filter % channels) * 2 + row) * 2 + column] = 1;
    }
    return Constant::create(type, shape, weights);
}

} // namespace

void foldFocusLayer(ov::Model& model) {
    const std::vector<std::shared_ptr<ov::Node>> nodes = model.get_ordered_ops();
    const auto first =
        std::ranges::find_if(nodes, [](const auto& node) { return ov::is_type<ov::op::v0::Concat>(node); });
    if (first == nodes.end() || (*first)->is_dynamic() || dynamic_cast<ov::op::v0::Concat&>(**first).get_axis() != 1) {
        return;
    }
    ov::Node& stack = **first;
    const std::shared_ptr<ov::Node> picture = model.get_parameters().front();
    std::vector<Phase> phases;
    for (const ov::Output<ov::Node>& slice : stack.input_values()) {
        const std::optional<Phase> phase = phaseOf(slice.get_node(), *picture);
        if (!phase) {
            return;
        }
        phases.push_back(*phase);
    }
    const ov::CoordinateDiff unpadded{0, 0};
    stack.output(0).replace(std::make_shared<ov::op::v1::Convolution>(
        picture, pickingKernel(phases, picture->get_output_shape(0)[1], picture->get_output_element_type(0)),
        ov::Strides{2, 2}, unpadded, unpadded, ov::Strides{1, 1}));
}

} // namespace stakeout::perception

#pragma once

#include "perception/models/openvino/graph_nodes.h"

namespace stakeout::perception {

/// The last feature map of a ResNet of bottleneck blocks, whose weights' names begin with `prefix`.
Value resNetFeatures(const Value& picture, const NamedWeights& weights, const std::string& prefix,
                     Quantisation quantisation);

/// Padded so as to keep the size. It is computed in 8-bit integers if `x` has been quantised.
Value convolution(const Value& x, const WeightTensor& kernel, const std::vector<float>& biases, std::size_t stride);

} // namespace stakeout::perception

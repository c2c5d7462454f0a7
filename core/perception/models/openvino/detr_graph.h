#pragma once

#include "perception/models/network.h"

#include <openvino/core/model.hpp>

namespace stakeout::perception {

/// DETR (Carion and others, 2020) on a ResNet of bottleneck blocks, for normalised RGB pictures of any size.
/// Depths and widths are those of the weights.
std::shared_ptr<ov::Model> detrGraph(const NamedWeights& weights, int heads, Quantisation quantisation);

} // namespace stakeout::perception

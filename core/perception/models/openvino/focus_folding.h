#pragma once

#include <openvino/core/model.hpp>

namespace stakeout::perception {

/// YOLOX begins with a Focus layer, which stacks the four pixels of each 2×2 block as channels. OpenVINO slices them
/// out a value at a time, in a sixth of Nano's time. This has a convolution of ones and zeros pick the same values.
/// Other models stay as they are.
void foldFocusLayer(ov::Model& model);

} // namespace stakeout::perception

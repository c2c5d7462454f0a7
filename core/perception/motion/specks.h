#pragma once

#include "perception/images.h"

namespace stakeout::perception {

/// The patches of foreground that are of a person's size in wide-area imagery, which is too small for a blob.
std::vector<Box> specksIn(const cv::Mat& foreground);

} // namespace stakeout::perception

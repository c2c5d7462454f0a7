#pragma once

#include "perception/motion/blobs.h"

namespace stakeout::perception {

/// Greedily covers a blob with boxes of a vehicle's proportions, as for a queue whose cars touch in the picture.
/// Empty if one box holds most of it.
std::vector<Box> coveringBoxes(const Blob& blob);

} // namespace stakeout::perception

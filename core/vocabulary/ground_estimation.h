#pragma once

#include "vocabulary/entity.h"

#include <span>

namespace stakeout::vocabulary {

/// Self-calibration from whoever moves: the camera under which their boxes are best explained as solids of the usual
/// proportions that keep their size and point the way they go. With little to go by, it is close to a usual camera.
GroundPlane estimateGroundPlane(std::span<const Entity> entities);

} // namespace stakeout::vocabulary

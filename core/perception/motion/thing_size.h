#pragma once

#include "perception/motion/planes.h"

#include <optional>

namespace stakeout::perception {

/// How large the things that come and go are, as the root of their area, from pictures that are far apart in time.
/// None if they show too few.
std::optional<double> usualThingSize(const std::vector<Planes>& samples);

} // namespace stakeout::perception

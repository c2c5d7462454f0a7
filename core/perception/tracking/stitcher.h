#pragma once

#include "perception/tracking/fragment.h"
#include "scene/progress.h"

namespace stakeout::perception {

/// Joins fragments that are one thing, judging each gap from both of its sides. Short gaps are settled first.
/// `picture` may be empty. The result is ordered by start.
std::vector<Fragment> stitched(std::vector<Fragment> fragments, const Box& picture, const Progress& progress);

} // namespace stakeout::perception

#pragma once

#include "perception/interpretation/passing_heights.h"
#include "perception/interpretation/restless_places.h"
#include "perception/interpretation/view_facts.h"

namespace stakeout::perception {

/// False for scraps and fixtures, which could only lead stitching astray.
bool isWorthStitching(const Fragment& fragment);

/// The probability that a track is of a real thing. Either a network kept naming it, or its pixels went somewhere on a
/// steady course and stayed themselves on the way, which rain, insects, glints, foliage and a burnt-in clock do not.
double confidenceIn(const Fragment& path, const PassingHeights& heights, const RestlessPlaces& restless,
                    const ViewFacts& view);
inline constexpr double leastConfidence = 0.5;

} // namespace stakeout::perception

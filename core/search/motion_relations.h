#pragma once

#include "index/track_reader.h"

namespace stakeout {

/// Beyond these gaps, in body sizes, each relation has no probability.
inline constexpr float followingReach = 16;
inline constexpr float carryingReach = 0.6F;

/// That one thing is behind another, moving along the path that it took in the last few seconds, and the same way.
float followsProbability(TrackReader& reader, const Spot& follower, const Spot& leader);
/// That a load is held against a carrier, off the ground or moving with it.
float carriesProbability(TrackReader& reader, const Spot& carrier, const Spot& load);

} // namespace stakeout

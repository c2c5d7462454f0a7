#pragma once

#include "overview/path.h"
#include "scene/traffic.h"

namespace stakeout::overview {

/// The paths and the dwelling, within a period, of those of some sightings that are in one lane.
/// Paths are given for the first `mostTrails` of them, and dwelling for all.
Traffic trafficOf(const Census& census, std::span<const int> sightings, int lane, std::optional<TimeSpan> period,
                  std::size_t mostTrails, const Progress& progress = {});

FloorTrail trailOf(const Path& path, Kind kind);

} // namespace stakeout::overview

#pragma once

#include "scene/tracklet.h"

namespace stakeout::perception {

/// Whether `weaker` is another box on the thing that `stronger` shows.
bool isSameThing(const Detection& stronger, const Detection& weaker);

/// Keeps the strongest box on each thing, moved towards the others that closely agree with it.
std::vector<Detection> withoutDuplicates(std::vector<Detection> detections);

} // namespace stakeout::perception

#pragma once

#include "perception/interpretation/view_facts.h"

namespace stakeout::perception {

/// Against ground of its own shade, or behind a post, a vehicle falls into parts that are tracked apart. Joins unnamed
/// tracks that share a common fate: they touch, and move as one. `tracks` are ordered by start, and stay so.
void joinVehicleParts(std::vector<Track>& tracks);

} // namespace stakeout::perception

#pragma once

#include "perception/tracking/fragment.h"

namespace stakeout::perception {

/// Takes the detector's jitter and stray boxes out of a track, and keeps sudden stops and swerves.
void smooth(Fragment& fragment);

} // namespace stakeout::perception

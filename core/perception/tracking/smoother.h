#pragma once

#include "perception/tracking/piece.h"

namespace stakeout::perception {

/// Takes the detector's jitter and stray boxes out of a track, and keeps sudden stops and swerves.
void smooth(Piece& piece);

} // namespace stakeout::perception

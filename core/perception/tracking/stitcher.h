#pragma once

#include "perception/tracking/piece.h"
#include "scene/progress.h"

namespace stakeout::perception {

/// Joins pieces that are one thing, judging each gap from both of its sides. Short gaps are settled first.
/// `picture` may be empty. The result is ordered by start.
std::vector<Piece> stitched(std::vector<Piece> pieces, const Box& picture, const Progress& progress);

} // namespace stakeout::perception

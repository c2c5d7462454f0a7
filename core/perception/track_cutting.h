#pragma once

#include "perception/detector.h"

namespace stakeout::perception {

/// What lies within `span`, with frames counted from its first. A track keeps its name in each of its pieces.
FootageTracks tracksWithin(const FootageTracks& tracks, FrameSpan span);

} // namespace stakeout::perception

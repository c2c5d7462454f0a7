#pragma once

#include "scene/video.h"

namespace stakeout {

/// The first frame after each pause in the recording, such as one between two bursts that motion set off.
std::vector<Frame> framesAfterPauses(const Video& video);

} // namespace stakeout

#pragma once

#include "scene/video.h"

namespace stakeout {

/// The first frame after each pause in the recording, such as one between two bursts that motion set off.
std::vector<Frame> framesAfterPauses(const Video& video);

/// A time without a pause, from the video's first frame.
struct Burst {
    Seconds from{0};
    Seconds to{0};
};

/// In order. A video with no pause is one.
std::vector<Burst> burstsOf(const Video& video);

} // namespace stakeout

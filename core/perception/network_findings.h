#pragma once

#include "scene/tracklet.h"

namespace stakeout::perception {

/// What a network made of one picture.
struct NetworkFindings {
    /// A part of the picture that it was shown, and the size of the smallest thing that it could have found there.
    struct Window {
        Box area;
        double smallestSize = 0;
    };

    /// Scores are such that a half is as likely right as wrong.
    std::vector<Detection> detections;
    std::vector<Window> windows;
};

} // namespace stakeout::perception

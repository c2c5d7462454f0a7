#pragma once

#include "perception/detector.h"

namespace stakeout::perception {

struct MotionOptions {
    /// Refines each outline by simultaneous partition and class parameter estimation.
    bool spcpe = false;
};

/// Finds what differs from the empty scene, which it learns from the footage. It needs no model.
std::unique_ptr<Detector> makeMotionDetector(const MotionOptions& options = {});

} // namespace stakeout::perception

#pragma once

namespace stakeout::perception {

struct MotionOptions {
    /// Refines each outline by simultaneous partition and class parameter estimation.
    bool spcpe = false;
};

} // namespace stakeout::perception

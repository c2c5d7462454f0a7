#pragma once

#include "perception/motion/background.h"

namespace stakeout::perception {

/// Each pixel's median over aligned pictures, which leaves out what moves.
Planes medianScene(const std::vector<Planes>& samples);

} // namespace stakeout::perception

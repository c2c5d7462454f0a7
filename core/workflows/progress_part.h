#pragma once

#include "scene/progress.h"

#include <cmath>

namespace stakeout {

/// Reports a piece of work as the part of a whole job from one share to another.
inline Progress partOf(const Progress& whole, double from, double to) {
    Progress part = whole;
    part.onStep = [=](double share, const QString& activity) { whole.step(std::lerp(from, to, share), activity); };
    return part;
}

} // namespace stakeout

#pragma once

#include "scene/progress.h"

#include <cmath>

namespace stakeout::workflows {

/// Reports a piece of work as the part of a whole job from one share to another. A `title` takes the place of
/// the activities that the piece reports.
inline Progress partOf(const Progress& whole, double from, double to, const QString& title = {}) {
    Progress part = whole;
    part.onStep = [=](double share, const QString& activity) {
        whole.step(std::lerp(from, to, share), title.isEmpty() ? activity : title);
    };
    return part;
}

} // namespace stakeout::workflows

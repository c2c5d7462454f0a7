#pragma once

#include "scene/body_box.h"

#include <span>

namespace stakeout::vocabulary {

/// Smooths a trajectory by least squares: each box takes the value of the parabola through the seven around it.
std::vector<BodyBox> fittedCurve(std::span<const BodyBox> bodies);

struct FittedLine {
    /// The value at the first point.
    float start = 0;
    /// For each step, with its standard error.
    float slope = 0;
    float slopeError = 0;
};

/// The least-squares line through three or more values at even steps.
FittedLine fittedLine(std::span<const float> values);

} // namespace stakeout::vocabulary

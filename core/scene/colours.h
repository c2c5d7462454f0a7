#pragma once

#include "scene/tracklet.h"

namespace stakeout {

/// An appearance is the square root of two histograms of shades: the upper part of a box, then the lower.
/// Each shade belongs to one colour name, so an appearance also says what colours a thing is.
inline constexpr int shadeCount = 25;

int shadeOf(int red, int green, int blue);
/// The same for a vehicle. Paint and glass mirror the sky, so a faint blue is no colour of its own.
int shadeOfPaint(int red, int green, int blue);

/// "red top" and "blue bottom" for a person, "red" for anything else, over the tracklet's whole span.
/// Unlikely colours are left out.
std::vector<Label> colourLabels(const Tracklet& tracklet);

} // namespace stakeout

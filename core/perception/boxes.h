#pragma once

#include "scene/box.h"

#include <cmath>

namespace stakeout::perception {

inline double squared(double value) {
    return value * value;
}

inline double bodySize(const Box& box) {
    return std::sqrt(box.area());
}

/// From a double-decker seen head on to a coach seen from the side, in heights for each width.
inline constexpr double tallestVehicle = 1.5;
inline constexpr double flattestVehicle = 0.28;

inline bool hasVehicleProportions(const Box& box) {
    return box.h <= tallestVehicle * box.w && box.h >= flattestVehicle * box.w;
}

/// An empty picture has no border.
inline bool touchesBorder(const Box& box, const Box& picture) {
    const double gap = std::min({box.x, box.y, picture.w - box.right(), picture.h - box.bottom()});
    return !picture.isEmpty() && gap < 0.1 * bodySize(box);
}

inline Box scaledBox(const Box& box, double scale) {
    return {box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

/// A box with `share` of its width and height added on each side.
inline Box grownBox(const Box& box, double share) {
    return {box.x - share * box.w, box.y - share * box.h, (1 + 2 * share) * box.w, (1 + 2 * share) * box.h};
}

/// The share of `inner` that lies in `outer`.
inline double shareWithin(const Box& inner, const Box& outer) {
    return inner.isEmpty() ? 0 : overlapArea(inner, outer) / inner.area();
}

inline double centreDistance(const Box& a, const Box& b) {
    return std::hypot(a.centreX() - b.centreX(), a.centreY() - b.centreY());
}

inline double gapBetween(const Box& a, const Box& b) {
    return std::hypot(std::max({0.0, a.x - b.right(), b.x - a.right()}),
                      std::max({0.0, a.y - b.bottom(), b.y - a.bottom()}));
}

/// The part of a box that lies in the picture, which may be empty.
inline Box clippedBox(const Box& box, const Box& picture) {
    const double x = std::max(box.x, picture.x);
    const double y = std::max(box.y, picture.y);
    return {x, y, std::min(box.right(), picture.right()) - x, std::min(box.bottom(), picture.bottom()) - y};
}

} // namespace stakeout::perception

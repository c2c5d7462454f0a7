#pragma once

#include <algorithm>

namespace stakeout {

/// Top-left corner and size, in pixels of the picture as it is shown.
struct Box {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    bool operator==(const Box&) const = default;
    double right() const { return x + w; }
    double bottom() const { return y + h; }
    double centreX() const { return x + w / 2; }
    double centreY() const { return y + h / 2; }
    double area() const { return w * h; }
    bool isEmpty() const { return w <= 0 || h <= 0; }
};

inline double overlapArea(const Box& a, const Box& b) {
    return std::max(0.0, std::min(a.right(), b.right()) - std::max(a.x, b.x)) *
           std::max(0.0, std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y));
}

inline double intersectionOverUnion(const Box& a, const Box& b) {
    const double shared = overlapArea(a, b);
    return shared > 0 ? shared / (a.area() + b.area() - shared) : 0;
}

/// The smallest box around both. An empty box adds nothing.
inline Box united(const Box& a, const Box& b) {
    if (a.isEmpty() || b.isEmpty()) {
        return a.isEmpty() ? b : a;
    }
    const double x = std::min(a.x, b.x);
    const double y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

inline Box interpolated(const Box& a, const Box& b, double share) {
    return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.w + (b.w - a.w) * share, a.h + (b.h - a.h) * share};
}

} // namespace stakeout

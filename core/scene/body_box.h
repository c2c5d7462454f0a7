#pragma once

#include "scene/tracklet.h"

#include <cmath>

namespace stakeout {

/// A box by its centre, in the precision that concepts need.
struct BodyBox {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    /// No side is let below a pixel, so that sizes can be divided by.
    static BodyBox of(const Box& box) {
        return {float(box.centreX()), float(box.centreY()), std::max(1.0F, float(box.w)), std::max(1.0F, float(box.h))};
    }
    Box box() const { return {x - w / 2, y - h / 2, w, h}; }
    float bottom() const { return y + h / 2; }
    float side() const { return std::sqrt(w * h); }
    float logAspect() const { return std::log(w / h); }
    BodyBox towards(const BodyBox& other, float share) const {
        return {x + (other.x - x) * share, y + (other.y - y) * share, w + (other.w - w) * share,
                h + (other.h - h) * share};
    }
};

inline float length(float x, float y) {
    return std::sqrt(x * x + y * y);
}

/// The unit of distance: about the height of a person who stood where the entity is.
inline float bodySize(const BodyBox& body, Kind kind) {
    switch (kind) {
    case Kind::Person:
        return std::max(body.w, body.h);
    case Kind::Vehicle:
        return 0.8F * body.side();
    case Kind::Object:
        break;
    }
    return 2.5F * body.side();
}

inline float centreDistance(const BodyBox& a, const BodyBox& b) {
    return length(a.x - b.x, a.y - b.y);
}

/// The distance between two boxes' outlines. Zero if they touch.
inline float gapBetween(const BodyBox& a, const BodyBox& b) {
    return length(std::max(0.0F, std::abs(a.x - b.x) - (a.w + b.w) / 2),
                  std::max(0.0F, std::abs(a.y - b.y) - (a.h + b.h) / 2));
}

inline float shareInside(const BodyBox& inner, const BodyBox& outer) {
    return float(overlapArea(inner.box(), outer.box())) / (inner.w * inner.h);
}

/// Keeps small magnitudes apart and large ones in range, for a classifier's input.
inline float squashed(float magnitude, float half = 1) {
    return 2 * magnitude / (std::abs(magnitude) + half);
}

} // namespace stakeout

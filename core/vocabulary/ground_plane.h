#pragma once

#include "scene/body_box.h"

namespace stakeout::vocabulary {

/// At a usual camera's slant, a step up the picture covers this much more ground than a step across it.
inline constexpr float foreshortening = 1.6F;

/// A step on the ground, in the pixels that it would span if it lay across the picture. y points at the camera.
struct GroundStep {
    float x = 0;
    float y = 0;

    float length() const { return stakeout::length(x, y); }
};

/// Flat ground as a pinhole camera with no roll sees it. As constructed, it has the usual slant everywhere.
struct GroundPlane {
    /// Undoing more foreshortening than this would turn the jitter of a box into speed.
    static constexpr float maxStretch = 2;

    float centreX = 0;
    float centreY = 0;
    /// The sine of the camera's angle below the horizon, and how that grows with each row down the picture.
    float centreSlant = 1 / foreshortening;
    float slantPerRow = 0;

    /// 1 straight below the camera, and 0 at the horizon. Sizes in the picture are in proportion to it.
    float slantAt(const BodyBox& body) const { return centreSlant + slantPerRow * (body.y - centreY); }
    /// What a small step in the picture is on the ground there.
    GroundStep step(const BodyBox& at, float right, float down, float stretchLimit = maxStretch) const {
        const float nearer = down / std::max(slantAt(at), 1 / stretchLimit);
        return {right - slantPerRow * (at.x - centreX) * nearer, nearer};
    }
    GroundStep between(const BodyBox& from, const BodyBox& to, float stretchLimit = maxStretch) const {
        return step(from.towards(to, 0.5F), to.x - from.x, to.y - from.y, stretchLimit);
    }
    /// From steeply above, a person's box shows little of their height.
    float bodySizeAt(const BodyBox& body, Kind kind) const {
        constexpr float breadthPerHeight = 0.45F;
        constexpr float steep = 0.7F;
        const float slant = std::clamp(slantAt(body), steep, 1.0F);
        const float shown = std::sqrt(1 - slant * slant) + breadthPerHeight * slant;
        return bodySize(body, kind) / (kind == Kind::Person ? std::min(1.0F, shown) : 1);
    }
};

} // namespace stakeout::vocabulary

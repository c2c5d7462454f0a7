#pragma once

#include "scene/tracklet.h"

#include <array>
#include <span>

namespace stakeout::perception {

/// What is kept of a detection once it is linked.
struct Sighting {
    Seconds time;
    Box box;
    Frame frame;
    float score = 0;
    /// Among the class names of the whole video.
    std::uint16_t classIndex = 0;
};

/// Sightings of one thing, in order of time.
struct Piece {
    std::vector<Sighting> sightings;
    /// A weighted sum of descriptors. Empty without video.
    std::vector<float> appearance;
    std::array<double, kindCount> kindVotes{};

    Seconds start() const { return sightings.front().time; }
    Seconds end() const { return sightings.back().time; }
    Kind kind() const;
    double meanScore() const;
    /// How far its centre ranges, in body sizes, leaving out stray boxes, jitter and the shaking of the camera.
    double travel() const;
    void addAppearance(std::span<const float> descriptor, float weight);
    void append(const Piece& later);
};

/// The cosine of two descriptors, less that of things which may or may not be the same. 0 if either is missing.
double excessLikeness(std::span<const float> a, std::span<const float> b);

} // namespace stakeout::perception

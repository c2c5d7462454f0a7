#pragma once

#include "vocabulary/body.h"
#include "vocabulary/tick.h"

#include <array>

namespace stakeout {

/// The longest time for which a thing may go unseen and still be followed.
inline constexpr Tick longestDropout = 8 * ticksPerSecond;

/// An unbroken part of a tracklet, with a box at every tick of the recording that it spans.
struct Piece {
    const Video* video = nullptr;
    const Tracklet* tracklet = nullptr;
    /// Where that video lies in the recording.
    TickSpan videoSpan;
    TickSpan span;
    std::vector<Body> bodies;
    /// The mean of the detector's scores.
    float confidence = 1;
    /// The class vote, by Kind.
    std::array<float, kindCount> kinds{};
    /// The probabilities that an earlier piece is the same thing, and that a later one is.
    float resumed = 0;
    float continued = 0;

    const Body& at(Tick tick) const { return bodies[span.nearest(tick) - span.first]; }
};

/// Adds the pieces of one tracklet that lie within `window`. The video and the tracklet must outlive them.
void addPieces(std::vector<Piece>& pieces, const Video& video, const Tracklet& tracklet, Tick videoStart,
               TickSpan window);

} // namespace stakeout

#pragma once

#include "scene/body_box.h"
#include "scene/tick.h"

#include <array>

namespace stakeout::vocabulary {

/// The longest time for which an entity may go unseen and still be followed.
inline constexpr Tick longestDropout = 8 * ticksPerSecond;

/// An unbroken part of a tracklet, with a box at every tick of the recording that it spans.
struct TrackSegment {
    const Video* video = nullptr;
    const Tracklet* tracklet = nullptr;
    /// Where that video lies in the recording.
    TickSpan videoSpan;
    TickSpan span;
    std::vector<BodyBox> bodies;
    /// The mean of the detector's scores.
    float confidence = 1;
    /// The class vote, by Kind.
    std::array<float, kindCount> kinds{};
    /// The probabilities that an earlier segment is the same entity, and that a later one is.
    float resumed = 0;
    float continued = 0;

    /// Frames of its video, on the recording's clock.
    TickSpan ticksOf(FrameSpan frames) const {
        return TickSpan{ticksIn(video->timeOf(frames.first)), ticksIn(video->timeOf(frames.last))}.shifted(
            videoSpan.first);
    }
    const BodyBox& at(Tick tick) const { return bodies[span.nearest(tick) - span.first]; }
};

/// Adds the segments of one tracklet that lie within `window`. The video and the tracklet must outlive them.
void addSegments(std::vector<TrackSegment>& segments, const Video& video, const Tracklet& tracklet, Tick videoStart,
                 TickSpan window);

} // namespace stakeout::vocabulary

#pragma once

#include "feedback/bag.h"
#include "feedback/paper_learners.h"

namespace stakeout::feedback {

/// The paper's instances: trajectories, three sampling points at a time.
struct TrajectoryWindows {
    Windows windows;
    /// For each window, its track at the middle point.
    std::vector<TrackPoint> trackPoints;
};

/// Of the entities that are in a box during a place's span, each one's most eventful windows, up to `mostEach`.
/// An empty box is the whole picture.
TrajectoryWindows windowsIn(index::TrackReader& reader, const RecordingSpan& place, const Box& box,
                            std::size_t maxPerTrajectory);

} // namespace stakeout::feedback

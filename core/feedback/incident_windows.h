#pragma once

#include "feedback/bag.h"
#include "feedback/paper_learners.h"

namespace stakeout::mil {

/// The paper's instances: trajectories, three sampling points at a time.
struct Trajectories {
    Windows windows;
    /// For each window, its track at the middle point.
    std::vector<Sighting> sightings;
};

/// Of the things that are in a box during a place's span, each one's most eventful windows, up to `mostEach`.
/// An empty box is the whole picture.
Trajectories trajectoriesIn(TrackReader& reader, const Place& place, const Box& box, std::size_t mostEach);

} // namespace stakeout::mil

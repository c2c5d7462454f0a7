#pragma once

#include "vocabulary/mlp.h"
#include "vocabulary/track_segment.h"

namespace stakeout::vocabulary {

/// An earlier and a later segment that may be one entity, by their places in the list of segments.
struct SegmentPair {
    std::size_t earlier = 0;
    std::size_t later = 0;
    float probability = 0;
};

/// The pairs that are close enough in time and place to be worth judging. `segments` is ordered by first tick.
std::vector<SegmentPair> candidatePairs(const std::vector<TrackSegment>& segments);
FeatureRows pairFeatures(const std::vector<TrackSegment>& segments, const std::vector<SegmentPair>& pairs);

/// Sets each segment's `resumed` and `continued`, and returns the likeliest links: at most one into and one out of
/// each segment.
std::vector<SegmentPair> reidentify(std::vector<TrackSegment>& segments, const Mlp& sameEntity);

} // namespace stakeout::vocabulary

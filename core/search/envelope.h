#pragma once

#include "index/track_reader.h"
#include "vocabulary/relation_table.h"

namespace stakeout::search {

/// A bounding volume around some observations of one kind, from which relations are bounded.
struct Envelope {
    TickSpan span;
    BodyBox hull;
    float largestSize = 0;
    Kind kind = Kind::Person;
    /// Zero if the boxes have not been read. The two boxes below are then unknown.
    float smallestSize = 0;
    /// Around the boxes' centres, and around the middles of their bottom edges.
    BodyBox centres;
    BodyBox feet;

    static Envelope of(const index::Run& run) { return {run.span, run.hull, run.largestSize, run.kind}; }
    /// A tighter one, from the boxes at some ticks of an observation's run.
    static Envelope measured(const index::Observation& inRun, TickSpan ticks);
    Envelope joined(const Envelope& other) const;
};

/// In body sizes. See vocabulary::RunPair::maxDistance.
float maxDistanceBetween(const Envelope& a, const Envelope& b);

inline vocabulary::RunPair runPairOf(const Envelope& from, const Envelope& to) {
    const float largestSize = vocabulary::sharedSize(from.largestSize, from.kind, to.largestSize, to.kind);
    vocabulary::RunPair pair{.minGap = gapBetween(from.hull, to.hull) / largestSize, .from = from.kind, .to = to.kind};
    if (from.smallestSize > 0 && to.smallestSize > 0) {
        pair.maxDistance = maxDistanceBetween(from, to);
        pair.minDistance = gapBetween(from.centres, to.centres) / largestSize;
        pair.minRise = std::max(0.0F, std::abs(from.feet.y - to.feet.y) - (from.feet.h + to.feet.h) / 2) / largestSize;
    }
    return pair;
}

} // namespace stakeout::search

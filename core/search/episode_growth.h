#pragma once

#include "search/scorer.h"

namespace stakeout::search {

/// An entity that takes part in an episode.
struct Participant {
    int node = 0;
    index::Observation observation;
    /// When it does.
    TickSpan span;
};

struct EpisodeExtent {
    TickSpan span;
    /// The seed's entities come first, by node.
    std::vector<Participant> participants;
};

/// How long the activity around a grounding lasts, and who is in it. If a node has a momentary attribute, the span
/// comes from the attributes' extents. Otherwise it lasts for as long as the grounding, shifted in time, still holds.
EpisodeExtent extentOf(const Scorer& scorer, const Grounding& seed);

} // namespace stakeout::search

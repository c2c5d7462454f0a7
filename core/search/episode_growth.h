#pragma once

#include "search/participant.h"

namespace stakeout::search {

struct EpisodeExtent {
    TickSpan span;
    /// The seed's entities come first, by node.
    std::vector<Participant> participants;
};

/// How long the activity around a grounding lasts, and who is in it. If a node has a momentary attribute, the span
/// comes from the attributes' extents. Otherwise it lasts for as long as the grounding, shifted in time, still holds,
/// and others join it by staying for most of that time.
EpisodeExtent extentOf(const Scorer& scorer, const Grounding& seed);

} // namespace stakeout::search

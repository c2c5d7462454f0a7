#pragma once

#include "search/scorer.h"

namespace stakeout {

/// A thing that takes part in an episode.
struct Member {
    int node = 0;
    Spot spot;
    /// When it does.
    TickSpan span;
};

struct Growth {
    TickSpan span;
    /// The seed's things come first, by node.
    std::vector<Member> members;
};

/// How long the activity around a grounding lasts, and who is in it. One with a moment in it lasts as its attributes'
/// extents say. Any other lasts for as long as it can slide through time and still hold.
Growth grow(const Scorer& scorer, const Grounding& seed);

} // namespace stakeout

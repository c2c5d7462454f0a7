#pragma once

#include "search/compiled_query.h"

namespace stakeout::search {

inline bool isPairAtOneInstant(const NodePair& nodePair) {
    return nodePair.identity == Identity::Different && nodePair.delays == TickSpan{0, 0};
}

inline bool mustBeSame(const NodePair& nodePair) {
    return nodePair.identity == Identity::Same && nodePair.identityTerm.costOfZero == impossible;
}

/// The ticks at which the second node can lie, given those of the first.
inline TickSpan windowOfSecond(const NodePair& nodePair, TickSpan ticks) {
    return {ticks.first + nodePair.delays.first, ticks.last + nodePair.delays.last};
}

} // namespace stakeout::search

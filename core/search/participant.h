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

/// Adds one, or widens the span of the same entity if that is listed for a node of the same instant. Returns its
/// position.
inline std::size_t addParticipant(const Scorer& scorer, std::vector<Participant>& participants,
                                  const Participant& added) {
    const NodeSet simultaneous = scorer.compiled().nodes[added.node].simultaneous;
    for (std::size_t position = 0; position < participants.size(); ++position) {
        Participant& known = participants[position];
        if ((simultaneous & only(known.node)) != 0 &&
            scorer.reader().sliceIn(known.observation, added.observation.chunk->position()) ==
                added.observation.run->slice) {
            known.span = known.span.joined(added.span);
            return position;
        }
    }
    participants.push_back(added);
    return participants.size() - 1;
}

} // namespace stakeout::search

#pragma once

#include "search/participant.h"

namespace stakeout::search {

/// Whether a grounding's instant costs no more than `limit` with another entity in one node's place.
bool holdsWith(const Scorer& scorer, Grounding& grounding, int node, const index::Observation& other, Cost limit);

/// Those who could take a node's place in most of an episode's `samples`, as the third in a meeting can. Samples at
/// which an entity is not tracked do not count against it, since a broken track's pieces are each short, unless
/// it came or went by the picture's border.
std::vector<Participant> companionsOf(const Scorer& scorer, std::span<const Grounding> samples, Cost limit);

} // namespace stakeout::search

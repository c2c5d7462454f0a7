#pragma once

#include "query/graph.h"

namespace stakeout::query {

/// For each node, the number of the entity that it shows. Nodes that a chain of `same entity` joins share one.
/// Entities count from 0 in the order of their first nodes.
inline std::vector<int> entitiesOf(const Query& query) {
    return groupsJoinedBy(query, [](const Edge& edge) { return edge.sameEntity; });
}

} // namespace stakeout::query

#pragma once

#include "query/query.h"

#include <functional>

namespace stakeout::query {

/// A node's position in Query::nodes, or -1.
int indexOf(const Query& query, NodeId node);

/// Null if there is none.
const Node* findNode(const Query& query, NodeId node);
Node* findNode(Query& query, NodeId node);
const Edge* findEdge(const Query& query, EdgeId edge);
Edge* findEdge(Query& query, EdgeId edge);
/// The first edge that joins two nodes, in either direction.
const Edge* edgeBetween(const Query& query, NodeId a, NodeId b);

/// For each node, the number of its group under the edges that `joins`. Groups count from 0 by their first node.
std::vector<int> groupsJoinedBy(const Query& query, const std::function<bool(const Edge&)>& joins);

} // namespace stakeout::query

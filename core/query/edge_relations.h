#pragma once

#include "query/query.h"
#include "vocabulary/relation_table.h"

namespace stakeout::query {

/// As query files spell it.
QString nameOf(Relation relation);
/// In the user's language.
QString titleOf(Relation relation);

bool holds(const Edge& edge, Relation relation);
/// Changes that relation alone. A new `later` gets the default window.
void setHolds(Edge& edge, Relation relation, bool on);
/// The table's entries for the relations that an edge has, in order.
std::vector<const vocabulary::RelationSpec*> relationsOf(const Edge& edge);
std::vector<const vocabulary::RelationSpec*> spatialRelationsOf(const Edge& edge);

/// Whether swapping the edge's ends would change its meaning.
bool isDirected(const Edge& edge);
/// Whether the edge has a relation that can hold for a while.
inline bool canLast(const Edge& edge) {
    return !edge.spatial.isEmpty();
}

} // namespace stakeout::query

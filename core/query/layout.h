#pragma once

#include "query/query.h"

#include <QSizeF>

namespace stakeout::query {

/// From one node's centre to the next one's, with room for an edge's label between them.
inline constexpr QSizeF layoutPitch{260, 140};

/// A longer condition is cut short on its node.
inline constexpr qsizetype maxLinesOfCondition = 4;

/// For each node, the number of its instant. Simultaneous nodes share one, and `later` leads to a higher one.
std::vector<int> stepsInTime(const Query& query);

/// Time runs left to right, and each entity keeps to one row. A graph of a single instant forms a ring.
void tidyLayout(Query& query);

/// Whether a node there would be clear of the others.
bool isFree(const Query& query, QPointF position);
/// The first free place at or below `wanted`.
QPointF freePlace(const Query& query, QPointF wanted);

} // namespace stakeout::query

#pragma once

#include "scene/return.h"
#include "widgets/canvas/graph_geometry.h"

// Getting round a graph without the mouse, or without seeing it.
namespace stakeout::widgets {

class QueryDocument;

/// The nearest node or edge in a direction. With nothing selected it is the first node.
query::Selection itemTowards(const GraphGeometry& geometry, const query::Selection& from, QPointF direction,
                             bool nodesOnly);
/// Goes through all nodes and then all edges, and round again.
query::Selection itemInTurn(const GraphGeometry& geometry, const query::Selection& from, int step);

/// Lines of plain text about nodes and edges: what they ask for, their problems and their factors.
QStringList describeItems(const QueryDocument& document, const GraphGeometry& geometry, const query::Selection& items,
                          const std::vector<Factor>& factors);

} // namespace stakeout::widgets

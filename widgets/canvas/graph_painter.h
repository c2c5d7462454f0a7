#pragma once

#include "query/explanation.h"
#include "query/query.h"
#include "scene/return.h"
#include "widgets/canvas/graph_geometry.h"

class QPainter;

namespace stakeout::widgets {

/// What is shown on a graph besides the query itself.
struct GraphDecoration {
    query::Selection selected;
    query::Selection hovered;
    query::Selection faulty;
    std::vector<Factor> factors;
    /// Takes the place of the factors.
    std::optional<query::Explanation> explanation;
};

/// Paints in canvas coordinates.
void paintGraph(QPainter& painter, const GraphGeometry& geometry, const GraphDecoration& decoration = {});
/// A picture of a whole graph that fits an area.
void paintPreview(QPainter& painter, const GraphGeometry& geometry, const QRectF& area);
/// A class's glyph on the shape of its kind: round for people, square for vehicles, six-sided for objects.
void paintClassBadge(QPainter& painter, const QString& className, const QRectF& area, const QColor& colour);

/// The factors of a return that belong to one node or edge.
std::vector<Factor> factorsOf(const query::Node& node, const std::vector<Factor>& factors);
std::vector<Factor> factorsOf(const query::Edge& edge, const std::vector<Factor>& factors);

} // namespace stakeout::widgets

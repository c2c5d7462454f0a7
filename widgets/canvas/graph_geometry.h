#pragma once

#include "query/editing.h"

#include <QColor>
#include <QFont>
#include <QPolygonF>

namespace stakeout::widgets {

/// Sizes on the canvas at a zoom of 1.
struct CardMetrics {
    static constexpr double width = 152;
    static constexpr double headerHeight = 44;
    static constexpr double padding = 8;
    static constexpr double lineHeight = 16;
    static constexpr double iconRoom = 17;
    static constexpr double handleRadius = 9;

    static QFont nameFont();
    static QFont detailFont();
};

/// An icon and its text. The area is that of both.
struct CaptionLine {
    QString icon;
    QString text;
    QStringList rows;
    QRectF area;
    /// If valid, a dot of this colour takes the icon's place.
    QColor swatch;
};

struct NodeShape {
    query::Node node;
    QColor colour;
    bool isSubject = false;
    QRectF card;
    std::vector<CaptionLine> lines;

    /// Where a new edge is pulled from.
    QPointF handle() const { return card.bottomRight() - QPointF(3, 3); }
};

struct EdgeShape {
    query::Edge edge;
    /// That of its first node.
    QColor colour;
    /// From the rim of one card to the rim of the other.
    QPolygonF route;
    QRectF label;
    std::vector<CaptionLine> lines;
};

/// Where everything of a graph lies on the canvas.
class GraphGeometry {
public:
    explicit GraphGeometry(const query::Query& query = {});

    const std::vector<NodeShape>& nodes() const { return m_nodes; }
    const std::vector<EdgeShape>& edges() const { return m_edges; }
    const NodeShape* shapeOf(NodeId node) const;
    QRectF bounds() const;
    /// Around the cards and labels of a selection.
    QRectF areaOf(const query::Selection& selection) const;

    /// The topmost node there, other than `ignored`.
    NodeId nodeAt(QPointF point, NodeId ignored = {}) const;
    NodeId handleAt(QPointF point) const;
    /// One node or edge, or nothing.
    query::Selection itemAt(QPointF point) const;
    query::Selection itemsIn(const QRectF& area) const;
    /// Each node and edge by itself.
    std::vector<query::Selection> items() const;

private:
    void addEdge(const query::Edge& edge);
    QPolygonF routeBetween(const QRectF& from, const QRectF& to) const;
    double overlapUnder(const QRectF& label) const;

    std::vector<NodeShape> m_nodes;
    std::vector<EdgeShape> m_edges;
};

} // namespace stakeout::widgets

#include "widgets/canvas/gesture.h"

#include "query/graph.h"
#include "query/layout.h"
#include "scene/error.h"
#include "widgets/canvas/query_document.h"

#include <cmath>

namespace stakeout::widgets {
namespace {

/// Lines a node up with another that is nearly level with it, or nearly above or below it.
QPointF aligned(QPointF position, const query::Query& query, const query::Selection& ignored = {}) {
    constexpr double reach = 10;
    QPointF result = position.toPoint();
    for (const query::Node& node : query.nodes) {
        if (!ignored.has(node.id) && std::abs(node.position.x() - position.x()) < reach) {
            result.setX(node.position.x());
        }
        if (!ignored.has(node.id) && std::abs(node.position.y() - position.y()) < reach) {
            result.setY(node.position.y());
        }
    }
    return result;
}

/// A copy of the graph with a node added, or nothing if the graph is full.
std::optional<query::Query> grown(query::Query query, const std::function<void(query::Query&)>& add) {
    if (query.nodes.size() >= query::maxQueryNodes) {
        return std::nullopt;
    }
    add(query);
    return query;
}

/// Holds the graph as it was at the press.
class GraphGesture : public Gesture {
public:
    GraphGesture(QueryDocument& document, QPointF start, NodeId node)
        : m_document(document), m_geometry(document.query()), m_start(start), m_node(node) {}

protected:
    const query::Query& query() const { return m_document.query(); }
    QPointF origin() const { return query::findNode(query(), m_node)->position; }

    GesturePreview joining(NodeId target) const {
        return {.wire = QLineF(origin(), query::findNode(query(), target)->position),
                .target = target,
                .hint = Text::tr("Release to join the two nodes")};
    }

    QueryDocument& m_document;
    GraphGeometry m_geometry;
    QPointF m_start;
    NodeId m_node;
};

/// Moves the selection. A lone node that is dropped on another goes back, and an edge joins the two.
class MoveGesture : public GraphGesture {
public:
    using GraphGesture::GraphGesture;

    GesturePreview dragTo(QPointF point) override {
        if (const NodeId target = targetAt(point)) {
            return joining(target);
        }
        query::Query moved = query();
        for (const NodeId node : m_document.selection().nodes) {
            query::findNode(moved, node)->position += shiftTo(point);
        }
        return {.query = moved};
    }

    void finish(QPointF point) override {
        if (const NodeId target = targetAt(point)) {
            m_document.join(m_node, target);
        } else {
            m_document.moveSelection(shiftTo(point));
        }
    }

private:
    NodeId targetAt(QPointF point) const {
        const bool hasLeftCard = !m_geometry.shapeOf(m_node)->card.contains(point);
        return hasLeftCard && m_document.selection().nodes.size() == 1 ? m_geometry.nodeAt(point, m_node) : NodeId();
    }

    QPointF shiftTo(QPointF point) const {
        return aligned(origin() + point - m_start, query(), m_document.selection()) - origin();
    }
};

/// Pulls an edge from a node's handle, to another node or to a free place for the same entity later.
class WireGesture : public GraphGesture {
public:
    using GraphGesture::GraphGesture;

    GesturePreview dragTo(QPointF point) override {
        if (const NodeId target = m_geometry.nodeAt(point, m_node)) {
            return joining(target);
        }
        if (!query::isFree(query(), point)) {
            return {.wire = QLineF(origin(), point), .hint = Text::tr("Drag to another node, or to a free place")};
        }
        return {.query = grown(query(),
                               [&](query::Query& graph) { query::addLaterSelf(graph, m_node, aligned(point, graph)); }),
                .hint = Text::tr("Release to add the same thing later")};
    }

    void finish(QPointF point) override {
        if (const NodeId target = m_geometry.nodeAt(point, m_node)) {
            m_document.join(m_node, target);
        } else if (query::isFree(query(), point)) {
            m_document.addLaterSelfAt(m_node, aligned(point, query()));
        }
    }
};

class BandGesture : public GraphGesture {
public:
    using GraphGesture::GraphGesture;

    GesturePreview dragTo(QPointF point) override { return {.band = QRectF(m_start, point).normalized()}; }

    void finish(QPointF point) override {
        query::Selection selection = m_document.selection();
        selection.add(m_geometry.itemsIn(QRectF(m_start, point).normalized()));
        m_document.select(selection);
    }
};

class PlacingGesture : public Gesture {
public:
    PlacingGesture(QueryDocument& document, QString className)
        : m_document(document), m_className(std::move(className)) {}

    GesturePreview dragTo(QPointF point) override {
        return {grown(m_document.query(),
                      [&](query::Query& graph) { query::addNode(graph, m_className, aligned(point, graph)); })};
    }

    void finish(QPointF point) override { m_document.addNodeAt(m_className, aligned(point, m_document.query())); }

private:
    QueryDocument& m_document;
    QString m_className;
};

} // namespace

std::unique_ptr<Gesture> gestureFrom(QueryDocument& document, const GraphGeometry& geometry, QPointF point,
                                     bool extends) {
    if (const NodeId node = geometry.handleAt(point)) {
        document.select({{node}});
        return std::make_unique<WireGesture>(document, point, node);
    }
    const query::Selection item = geometry.itemAt(point);
    query::Selection selection = document.selection();
    const NodeId node = item.nodes.empty() ? NodeId() : item.nodes[0];
    const bool wasSelected = selection.has(node) || (!item.edges.empty() && selection.has(item.edges[0]));
    if (extends) {
        wasSelected ? selection.remove(item) : selection.add(item);
    } else if (!selection.has(node)) {
        selection = item;
    }
    document.select(selection);
    if (selection.has(node)) {
        return std::make_unique<MoveGesture>(document, point, node);
    }
    return std::make_unique<BandGesture>(document, point, NodeId());
}

std::unique_ptr<Gesture> placingGesture(QueryDocument& document, const QString& className) {
    return std::make_unique<PlacingGesture>(document, className);
}

} // namespace stakeout::widgets

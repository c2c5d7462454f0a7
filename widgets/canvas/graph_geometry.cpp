#include "widgets/canvas/graph_geometry.h"

#include "query/layout.h"
#include "query/wording.h"
#include "scene/error.h"
#include "vocabulary/terms.h"
#include "widgets/style/colours.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QLineF>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace stakeout::widgets {
namespace {

constexpr int routeSteps = 24;

QFont canvasFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted text changes width with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString iconOf(const query::Condition& condition) {
    constexpr std::array byType{"", "label", "zone", "absent", "eye", "duration"};
    constexpr std::array byGroup{"presence", "zoom-fit", "speed", "turn", "heading", "near"};
    return condition.type == query::Condition::Type::Attribute
               ? byGroup[std::size_t(
                     vocabulary::termOf(*vocabulary::attributeNamed(condition.term.section('|', 0, 0))).group)]
               : byType[std::size_t(condition.type)];
}

/// The last row holds all that is left, and is cut short when it is painted.
QStringList wrapped(const QString& text, double width) {
    QTextLayout layout(text, CardMetrics::detailFont());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList rows;
    for (QTextLine line = layout.createLine(); line.isValid() && rows.size() < query::maxLinesOfCondition;
         line = layout.createLine()) {
        line.setLineWidth(width);
        rows << text.mid(line.textStart(), rows.size() + 1 < query::maxLinesOfCondition ? line.textLength() : -1)
                    .trimmed();
    }
    layout.endLayout();
    return rows;
}

NodeShape shapeOfNode(const query::Node& node) {
    NodeShape shape{.node = node};
    const double lineWidth = CardMetrics::width - 2 * CardMetrics::padding;
    double height = CardMetrics::headerHeight;
    for (const query::Condition& condition : query::conditionsOf(node)) {
        const QStringList rows = wrapped(condition.title, lineWidth - CardMetrics::iconRoom);
        const QRectF area(CardMetrics::padding, height, lineWidth, CardMetrics::lineHeight * double(rows.size()));
        shape.lines.push_back(
            {iconOf(condition), condition.title, rows, area, QColor(query::colourOfLabel(condition.term))});
        height = area.bottom();
    }
    shape.card = QRectF(0, 0, CardMetrics::width, height + (shape.lines.empty() ? 0 : CardMetrics::padding));
    shape.card.moveCenter(node.position);
    for (CaptionLine& line : shape.lines) {
        line.area.translate(shape.card.topLeft());
    }
    return shape;
}

std::vector<CaptionLine> linesOfEdge(const query::Edge& edge) {
    std::vector<CaptionLine> lines;
    for (const vocabulary::RelationSpec* spec : query::relationsOf(edge)) {
        const bool isLater = spec->relation == query::Relation::Later;
        lines.push_back({spec->icon, isLater ? query::titleOf(*edge.later) : query::titleOf(spec->relation)});
    }
    if (edge.forAtLeast.count() > 0) {
        lines.push_back({"duration", "≥ " + query::durationTitle(edge.forAtLeast)});
    }
    if (lines.empty()) {
        lines.push_back({"clock", Text::tr("same time")});
    }
    return lines;
}

/// The part of a curve that lies between two cards. `bend` is how far its middle leaves the straight line.
QPolygonF curveBetween(const QRectF& from, const QRectF& to, double bend) {
    const QLineF straight(from.center(), to.center());
    const QPointF across = QPointF(straight.dy(), -straight.dx()) / std::max(1.0, straight.length());
    const auto at = [&](double t) { return straight.pointAt(t) + across * (4 * bend * t * (1 - t)); };
    const auto rim = [&](const QRectF& card, double inside, double outside) {
        for (int bisection = 0; bisection < 12; ++bisection) {
            const double middle = (inside + outside) / 2;
            (card.adjusted(-2, -2, 2, 2).contains(at(middle)) ? inside : outside) = middle;
        }
        return outside;
    };
    const double first = rim(from, 0, 1);
    const double last = rim(to, 1, 0);
    QPolygonF curve;
    for (int step = 0; step <= routeSteps; ++step) {
        curve << at(std::lerp(first, last, double(step) / routeSteps));
    }
    return curve;
}

double distanceToSegment(QPointF point, const QLineF& segment) {
    const QPointF along = segment.p2() - segment.p1();
    const double share =
        QPointF::dotProduct(point - segment.p1(), along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF(point, segment.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

bool passesBy(const QPolygonF& route, QPointF point) {
    constexpr double reach = 7;
    return std::ranges::adjacent_find(
               route, [&](QPointF a, QPointF b) { return distanceToSegment(point, {a, b}) < reach; }) != route.end();
}

} // namespace

QFont CardMetrics::nameFont() {
    return canvasFont(13, QFont::DemiBold);
}

QFont CardMetrics::detailFont() {
    return canvasFont(12, QFont::Normal);
}

GraphGeometry::GraphGeometry(const query::Query& query) {
    const std::map<NodeId, QColor> colours = nodeColours(query);
    for (const query::Node& node : query.nodes) {
        NodeShape& shape = m_nodes.emplace_back(shapeOfNode(node));
        shape.colour = colours.at(node.id);
        shape.isSubject = node.id == query.subject;
    }
    for (const query::Edge& edge : query.edges) {
        addEdge(edge);
    }
}

void GraphGeometry::addEdge(const query::Edge& edge) {
    const NodeShape& from = *shapeOf(edge.from);
    EdgeShape shape{edge, from.colour, routeBetween(from.card, shapeOf(edge.to)->card), {}, linesOfEdge(edge)};
    const QFontMetricsF metrics(CardMetrics::detailFont());
    double width = 0;
    for (const CaptionLine& line : shape.lines) {
        width = std::max(width, CardMetrics::iconRoom + std::ceil(metrics.horizontalAdvance(line.text)) + 1);
    }
    const QPointF margin(5, 3);
    const auto labelAt = [&](int step) {
        QRectF label(0, 0, width + 2 * margin.x(),
                     double(shape.lines.size()) * CardMetrics::lineHeight + 2 * margin.y());
        label.moveCenter(shape.route[step]);
        // Where it would hide a short edge, it stands beside it.
        const QLineF chord(shape.route.front(), shape.route.back());
        if (std::abs(chord.dx()) < label.width() + 36 && std::abs(chord.dy()) < label.height() + 28) {
            const bool isLevel = std::abs(chord.dx()) > std::abs(chord.dy());
            label.translate(isLevel ? QPointF(0, -label.height() / 2 - 7) : QPointF(label.width() / 2 + 8, 0));
        }
        return label;
    };
    shape.label =
        labelAt(std::ranges::min({12, 10, 14, 7, 17, 5, 19}, {}, [&](int at) { return overlapUnder(labelAt(at)); }));
    QPointF corner = shape.label.topLeft() + margin;
    for (CaptionLine& line : shape.lines) {
        line.rows = QStringList{line.text};
        line.area = QRectF(corner, QSizeF(width, CardMetrics::lineHeight));
        corner.ry() += CardMetrics::lineHeight;
    }
    m_edges.push_back(std::move(shape));
}

QPolygonF GraphGeometry::routeBetween(const QRectF& from, const QRectF& to) const {
    for (const double bend : {0, 70, -70, 110, -110, 160, -160}) {
        QPolygonF curve = curveBetween(from, to, bend);
        const bool meetsCard = std::ranges::any_of(m_nodes, [&](const NodeShape& other) {
            const QRectF around = other.card.adjusted(-14, -14, 14, 14);
            return other.card != from && other.card != to &&
                   std::ranges::any_of(curve, [&](QPointF point) { return around.contains(point); });
        });
        const auto runsAlong = [&](const EdgeShape& other) {
            return passesBy(other.route, curve[routeSteps / 4]) && passesBy(other.route, curve[3 * routeSteps / 4]);
        };
        if (!meetsCard && std::ranges::none_of(m_edges, runsAlong)) {
            return curve;
        }
    }
    return curveBetween(from, to, 0);
}

double GraphGeometry::overlapUnder(const QRectF& label) const {
    double overlap = 0;
    const auto add = [&](const QRectF& other) { overlap += (label & other).width() * (label & other).height(); };
    std::ranges::for_each(m_nodes, add, &NodeShape::card);
    std::ranges::for_each(m_edges, add, &EdgeShape::label);
    return overlap;
}

const NodeShape* GraphGeometry::shapeOf(NodeId node) const {
    const auto found = std::ranges::find(m_nodes, node, [](const NodeShape& shape) { return shape.node.id; });
    return found == m_nodes.end() ? nullptr : &*found;
}

QRectF GraphGeometry::bounds() const {
    QRectF all;
    for (const NodeShape& shape : m_nodes) {
        all |= shape.card;
    }
    for (const EdgeShape& shape : m_edges) {
        all |= shape.label | shape.route.boundingRect();
    }
    return all;
}

QRectF GraphGeometry::areaOf(const query::Selection& selection) const {
    QRectF area;
    for (const NodeShape& shape : m_nodes) {
        area |= selection.has(shape.node.id) ? shape.card : QRectF();
    }
    for (const EdgeShape& shape : m_edges) {
        area |= selection.has(shape.edge.id) ? shape.label : QRectF();
    }
    return area;
}

NodeId GraphGeometry::nodeAt(QPointF point, NodeId ignored) const {
    const auto found = std::find_if(m_nodes.rbegin(), m_nodes.rend(), [&](const NodeShape& shape) {
        return shape.node.id != ignored && shape.card.contains(point);
    });
    return found == m_nodes.rend() ? NodeId() : found->node.id;
}

NodeId GraphGeometry::handleAt(QPointF point) const {
    const auto found = std::ranges::find_if(m_nodes, [&](const NodeShape& shape) {
        return QLineF(shape.handle(), point).length() < CardMetrics::handleRadius + 3;
    });
    return found == m_nodes.end() ? NodeId() : found->node.id;
}

query::Selection GraphGeometry::itemAt(QPointF point) const {
    auto edge = std::ranges::find_if(m_edges, [&](const EdgeShape& shape) { return shape.label.contains(point); });
    if (edge == m_edges.end()) {
        if (const NodeId node = nodeAt(point)) {
            return {{node}};
        }
        edge = std::ranges::find_if(m_edges, [&](const EdgeShape& shape) { return passesBy(shape.route, point); });
    }
    return edge == m_edges.end() ? query::Selection{} : query::Selection{.edges = {edge->edge.id}};
}

query::Selection GraphGeometry::itemsIn(const QRectF& area) const {
    query::Selection inside;
    for (const query::Selection& item : items()) {
        if (area.intersects(areaOf(item))) {
            inside.add(item);
        }
    }
    return inside;
}

std::vector<query::Selection> GraphGeometry::items() const {
    std::vector<query::Selection> all;
    all.reserve(m_nodes.size() + m_edges.size());
    for (const NodeShape& shape : m_nodes) {
        all.push_back({{shape.node.id}});
    }
    for (const EdgeShape& shape : m_edges) {
        all.push_back({.edges = {shape.edge.id}});
    }
    return all;
}

} // namespace stakeout::widgets

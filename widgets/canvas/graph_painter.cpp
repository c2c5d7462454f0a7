#include "widgets/canvas/graph_painter.h"

#include "query/wording.h"
#include "scene/error.h"
#include "scene/tracklet.h"
#include "widgets/style/colours.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stakeout::widgets {
namespace {

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

double cornerRadiusOf(const query::Node& node) {
    constexpr std::array byKind{22.0, 10.0, 4.0};
    return byKind[std::size_t(kindOf(node.className))];
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphDecoration& decoration) : m_painter(painter), m_shown(decoration) {}

    void paintRoute(const EdgeShape& shape) {
        const query::Edge& edge = shape.edge;
        const bool isSelected = m_shown.selected.has(edge.id);
        if (isSelected || m_shown.hovered.has(edge.id) || isInTree(edge)) {
            stroke(shape.route, blended(m_theme.canvas, isInTree(edge) ? m_theme.good : m_theme.accent, 0.25), 11);
        }
        const QColor ink = m_shown.faulty.has(edge.id) ? m_theme.danger
                           : edge.sameEntity           ? shape.colour
                           : isSelected                ? m_theme.accent
                                                       : m_theme.muted;
        std::optional<vocabulary::LineStyle> style;
        bool hasDiamondTip = false;
        for (const vocabulary::RelationSpec* spec : query::spatialRelationsOf(edge)) {
            style = std::max(style.value_or(vocabulary::LineStyle::Solid), spec->line);
            hasDiamondTip = hasDiamondTip || spec->diamondTip;
        }
        const QPolygonF line = query::isDirected(edge) ? shortened(shape.route, 8) : shape.route;
        if (edge.sameEntity) {
            stroke(line, ink, 5.5);
            stroke(line, m_theme.canvas, 1.7);
        } else if (style == vocabulary::LineStyle::Dashed) {
            stroke(line, ink, 2, {3, 2.5});
        } else if (style == vocabulary::LineStyle::DashDot) {
            stroke(line, ink, 2, {5, 1.5, 1, 1.5});
        } else if (style == vocabulary::LineStyle::Solid) {
            stroke(line, ink, 2.5);
        } else {
            stroke(line, ink, 1.5, edge.later ? QList<qreal>{} : QList<qreal>{1, 2});
        }
        if (query::isDirected(edge)) {
            paintTip(shape.route, ink, hasDiamondTip);
        }
    }

    void paintLabel(const EdgeShape& shape) {
        const EdgeId id = shape.edge.id;
        const bool isMarked = m_shown.selected.has(id) || m_shown.faulty.has(id);
        const QColor marking = m_shown.selected.has(id) ? m_theme.accent : m_theme.danger;
        m_painter.setPen(QPen(isMarked ? marking : m_theme.border, isMarked ? 1.6 : 1));
        m_painter.setBrush(m_shown.selected.has(id) ? m_theme.selection : m_theme.window);
        m_painter.drawRoundedRect(shape.label, 7, 7);
        paintLines(shape.lines);
        paintProbability(factorsOf(shape.edge, m_shown.factors), shape.label.topRight() + QPointF(4, -5));
    }

    void paintCard(const NodeShape& shape) {
        const NodeId id = shape.node.id;
        const double radius = cornerRadiusOf(shape.node);
        const double lowerRadius = shape.lines.empty() ? radius : std::min(radius, 10.0);
        const auto outline = [&](double grown) {
            const QRectF area = shape.card.adjusted(-grown, -grown, grown, grown);
            QPainterPath upper;
            upper.addRoundedRect(area, radius + grown, radius + grown);
            QPainterPath lower;
            lower.addRoundedRect(area.adjusted(0, radius + grown, 0, 0), lowerRadius + grown, lowerRadius + grown);
            return lowerRadius < radius ? upper.united(lower) : upper;
        };
        for (const double spread : {3.0, 1.5}) {
            m_painter.fillPath(outline(spread).translated(0, 1.5), QColor(0, 0, 0, isDarkTheme() ? 36 : 9));
        }
        if (m_shown.selected.has(id)) {
            m_painter.strokePath(outline(4), QPen(m_theme.accent, 2));
        }
        m_painter.setPen(m_shown.faulty.has(id) ? QPen(m_theme.danger, 1.6, Qt::DashLine) : QPen(shape.colour, 1.4));
        m_painter.setBrush(blended(m_theme.surface, shape.colour, m_shown.hovered.has(id) ? 0.16 : 0.07));
        m_painter.drawPath(outline(0));
        paintHeader(shape);
        paintLines(shape.lines);
    }

    void paintCardMarks(const NodeShape& shape) {
        const NodeId id = shape.node.id;
        if (m_shown.faulty.has(id)) {
            paintDisc(shape.card.topLeft() + QPointF(2, 0), "warning", m_theme.danger, m_theme.canvas);
        }
        if (m_shown.hovered.has(id) || m_shown.selected == query::Selection{{id}}) {
            paintDisc(shape.handle(), "plus", m_theme.fill, Qt::white);
        }
        const QPointF corner = shape.card.topRight() + QPointF(-4, -2);
        paintProbability(factorsOf(shape.node, m_shown.factors), corner);
        if (m_shown.explanation) {
            for (const auto& [node, count] : m_shown.explanation->candidates) {
                if (node == id) {
                    const QString form =
                        id == m_shown.explanation->root ? Text::tr("root, %1 kept") : Text::tr("%1 kept");
                    paintTag(form.arg(QLocale().toString(qint64(count))), corner, m_theme.good);
                }
            }
        }
    }

private:
    bool isInTree(const query::Edge& edge) const {
        return m_shown.explanation && std::ranges::count(m_shown.explanation->treeEdges, edge.id) > 0;
    }

    static QPolygonF shortened(QPolygonF route, double by) {
        const QPointF tip = route.back();
        while (route.size() > 2 && QLineF(route[route.size() - 2], tip).length() < by) {
            route.pop_back();
        }
        QLineF back(tip, route[route.size() - 2]);
        back.setLength(by);
        route.back() = back.p2();
        return route;
    }

    void stroke(const QPolygonF& line, const QColor& colour, double width, const QList<qreal>& dashes = {}) {
        QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        if (!dashes.isEmpty()) {
            pen.setDashPattern(dashes);
        }
        m_painter.setPen(pen);
        m_painter.drawPolyline(line);
    }

    void paintTip(const QPolygonF& route, const QColor& colour, bool isDiamond) {
        const QPolygonF tip =
            isDiamond ? QPolygonF({{0, 0}, {-7, 5.5}, {-14, 0}, {-7, -5.5}}) : QPolygonF({{0, 0}, {-11, 6}, {-11, -6}});
        QTransform place = QTransform::fromTranslate(route.back().x(), route.back().y());
        place.rotate(-QLineF(route[route.size() - 2], route.back()).angle());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(place.map(tip));
    }

    void paintHeader(const NodeShape& shape) {
        constexpr double half = CardMetrics::headerHeight / 2;
        const QPointF centre = shape.card.topLeft() + QPointF(half, half);
        paintClassBadge(m_painter, shape.node.className, squareAround(centre, 15), shape.colour);
        QRectF text(centre.x() + 21, centre.y() - 16, 0, 32);
        text.setRight(shape.card.right() - CardMetrics::padding - (shape.isSubject ? 14 : 0));
        if (shape.isSubject) {
            paintIcon(m_painter, "subject", squareAround({text.right() + 7, centre.y()}, 7), m_theme.muted);
        }
        const QString className = query::classTitle(shape.node.className);
        const bool namesClass = shape.node.name.startsWith(className);
        paintElided(shape.node.name, text, namesClass ? Qt::AlignVCenter : Qt::AlignTop, CardMetrics::nameFont(),
                    m_theme.text);
        if (!namesClass) {
            paintElided(className, text, Qt::AlignBottom, CardMetrics::detailFont(), m_theme.muted);
        }
    }

    void paintElided(const QString& text, const QRectF& area, int flags, const QFont& font, const QColor& colour) {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(area, flags, QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 1));
    }

    void paintLines(const std::vector<CaptionLine>& lines) {
        for (const CaptionLine& line : lines) {
            const QPointF iconCentre = line.area.topLeft() + QPointF(7, CardMetrics::lineHeight / 2);
            if (line.swatch.isValid()) {
                m_painter.setPen(QPen(m_theme.faint, 1));
                m_painter.setBrush(line.swatch);
                m_painter.drawEllipse(iconCentre, 4.5, 4.5);
            } else {
                paintIcon(m_painter, line.icon, squareAround(iconCentre, 6.5), m_theme.muted);
            }
            QRectF area = line.area.adjusted(CardMetrics::iconRoom, 0.5, 1, 0);
            for (const QString& row : line.rows) {
                paintElided(row, area, 0, CardMetrics::detailFont(), m_theme.text);
                area.setTop(area.top() + CardMetrics::lineHeight);
            }
        }
    }

    void paintDisc(QPointF centre, const QString& icon, const QColor& ground, const QColor& ink) {
        m_painter.setPen(QPen(m_theme.canvas, 1.5));
        m_painter.setBrush(ground);
        m_painter.drawEllipse(squareAround(centre, CardMetrics::handleRadius));
        paintIcon(m_painter, icon, squareAround(centre, 6.5), ink);
    }

    void paintProbability(const std::vector<Factor>& factors, QPointF right) {
        if (factors.empty() || m_shown.explanation) {
            return;
        }
        double product = 1;
        for (const Factor& factor : factors) {
            product *= factor.probability;
        }
        paintTag(QLocale().toString(product, 'f', 2), right,
                 product >= 0.6   ? m_theme.good
                 : product >= 0.2 ? m_theme.warning
                                  : m_theme.danger);
    }

    void paintTag(const QString& text, QPointF right, const QColor& colour) {
        QFont font = CardMetrics::nameFont();
        font.setPixelSize(10);
        const double width = QFontMetricsF(font).horizontalAdvance(text) + 10;
        const QRectF tag(right.x() - width, right.y() - 7.5, width, 15);
        // Only what is weak should catch the eye.
        const bool isSubdued = colour == m_theme.good;
        m_painter.setPen(QPen(blended(m_theme.canvas, colour, isSubdued ? 0.45 : 1), 1));
        m_painter.setBrush(blended(m_theme.canvas, colour, isSubdued ? 0.08 : 1));
        m_painter.drawRoundedRect(tag, 7.5, 7.5);
        paintElided(text, tag, Qt::AlignCenter, font, isSubdued ? colour : m_theme.canvas);
    }

    QPainter& m_painter;
    const GraphDecoration& m_shown;
    const ThemeColours& m_theme = themeColours();
};

} // namespace

void paintGraph(QPainter& painter, const GraphGeometry& geometry, const GraphDecoration& decoration) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    GraphPainter graph(painter, decoration);
    std::ranges::for_each(geometry.edges(), [&](const EdgeShape& shape) { graph.paintRoute(shape); });
    std::ranges::for_each(geometry.nodes(), [&](const NodeShape& shape) { graph.paintCard(shape); });
    std::ranges::for_each(geometry.edges(), [&](const EdgeShape& shape) { graph.paintLabel(shape); });
    std::ranges::for_each(geometry.nodes(), [&](const NodeShape& shape) { graph.paintCardMarks(shape); });
    painter.restore();
}

void paintPreview(QPainter& painter, const GraphGeometry& geometry, const QRectF& area) {
    const QRectF bounds = geometry.bounds().adjusted(-8, -8, 8, 8);
    const double scale = std::min({0.8, area.width() / bounds.width(), area.height() / bounds.height()});
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    paintGraph(painter, geometry);
    painter.restore();
}

void paintClassBadge(QPainter& painter, const QString& className, const QRectF& area, const QColor& colour) {
    const Kind kind = kindOf(className);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (kind == Kind::Object) {
        QPolygonF hexagon;
        for (int corner = 0; corner < 6; ++corner) {
            const double angle = corner * std::numbers::pi / 3;
            hexagon << area.center() + QPointF(std::sin(angle), std::cos(angle)) * area.width() * 0.53;
        }
        painter.drawPolygon(hexagon);
    } else {
        const double roundness = kind == Kind::Person ? 100 : 45;
        painter.drawRoundedRect(area, roundness, roundness, Qt::RelativeSize);
    }
    paintIcon(painter, glyphOf(className), squareAround(area.center(), area.width() * 0.34), inkOnEntityColour);
}

std::vector<Factor> factorsOf(const query::Node& node, const std::vector<Factor>& factors) {
    std::vector<Factor> own = factors;
    std::erase_if(own, [&](const Factor& factor) { return factor.node != node.id || bool(factor.other); });
    return own;
}

std::vector<Factor> factorsOf(const query::Edge& edge, const std::vector<Factor>& factors) {
    std::vector<Factor> own = factors;
    std::erase_if(own, [&](const Factor& factor) {
        return std::minmax(factor.node, factor.other) != std::minmax(edge.from, edge.to);
    });
    return own;
}

} // namespace stakeout::widgets

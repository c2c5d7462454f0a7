#include "widgets/canvas/graph_reading.h"

#include "query/wording.h"
#include "scene/error.h"
#include "widgets/canvas/graph_painter.h"
#include "widgets/canvas/query_document.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace stakeout::widgets {
namespace {

QStringList textsOf(const std::vector<CaptionLine>& lines) {
    QStringList texts;
    std::ranges::transform(lines, std::back_inserter(texts), &CaptionLine::text);
    return texts;
}

QStringList textsOf(const std::vector<Factor>& factors) {
    QStringList texts;
    for (const Factor& factor : factors) {
        texts << QLocale().toString(factor.probability, 'f', 2) + "  " + query::titleOf(factor);
    }
    return texts;
}

} // namespace

query::Selection itemTowards(const GraphGeometry& geometry, const query::Selection& from, QPointF direction,
                             bool nodesOnly) {
    if (from.size() == 0) {
        return itemInTurn(geometry, from, 1);
    }
    const QPointF start = geometry.areaOf(from.nodes.empty() ? from : query::Selection{{from.nodes.back()}}).center();
    query::Selection nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const query::Selection& item : geometry.items()) {
        const QPointF offset = geometry.areaOf(item).center() - start;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = std::abs(offset.x() * direction.y() - offset.y() * direction.x());
        if (ahead > 1 && ahead + 2 * aside < least && (!nodesOnly || item.edges.empty())) {
            least = ahead + 2 * aside;
            nearest = item;
        }
    }
    return nearest;
}

query::Selection itemInTurn(const GraphGeometry& geometry, const query::Selection& from, int step) {
    const std::vector<query::Selection> items = geometry.items();
    const auto current = std::ranges::find(items, from);
    if (current == items.end()) {
        return items.empty() ? query::Selection{} : items.front();
    }
    return items[std::size_t(current - items.begin() + std::ssize(items) + step) % items.size()];
}

QStringList describeItems(const QueryDocument& document, const GraphGeometry& geometry, const query::Selection& items,
                          const std::vector<Factor>& factors) {
    QStringList lines;
    for (const NodeShape& shape : geometry.nodes()) {
        if (items.has(shape.node.id)) {
            QStringList parts = QStringList{query::classTitle(shape.node.className)} + textsOf(shape.lines);
            if (shape.isSubject) {
                parts << Text::tr("the subject of each return");
            }
            lines << shape.node.name + ": " + parts.join(", ") << textsOf(factorsOf(shape.node, factors));
        }
    }
    for (const EdgeShape& shape : geometry.edges()) {
        if (items.has(shape.edge.id)) {
            lines << Text::tr("From %1 to %2: %3")
                         .arg(geometry.shapeOf(shape.edge.from)->node.name, geometry.shapeOf(shape.edge.to)->node.name,
                              textsOf(shape.lines).join(", "))
                  << textsOf(factorsOf(shape.edge, factors));
        }
    }
    for (const query::Problem& problem : document.problems()) {
        query::Selection others = items;
        others.remove({problem.nodes, problem.edges});
        if (others != items) {
            lines << problem.sentence;
        }
    }
    return lines;
}

} // namespace stakeout::widgets

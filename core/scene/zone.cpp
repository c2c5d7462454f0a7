#include "scene/zone.h"

#include "scene/error.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace stakeout {

double Zone::depthOf(QPointF point, QSizeF picture) const {
    const auto corner = [&](std::size_t i) {
        return QPointF(points[i].x() * picture.width(), points[i].y() * picture.height());
    };
    bool inside = false;
    double distance = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const QPointF a = corner(i);
        const QPointF b = corner((i + 1) % points.size());
        // The even-odd rule, with a ray along the point's row.
        inside ^= (a.y() > point.y()) != (b.y() > point.y()) && (crossProduct(b - a, point - a) > 0) == (b.y() > a.y());
        distance = std::min(distance, distanceToSegment(point, a, b));
    }
    return inside ? distance : -distance;
}

QString titleOf(const Zone& zone) {
    return zone.isIgnored ? Text::tr("%1 (ignored)").arg(zone.name) : zone.name;
}

double distanceToSegment(QPointF point, QPointF a, QPointF b) {
    const double share = QPointF::dotProduct(point - a, b - a) / (QPointF::dotProduct(b - a, b - a) + 1e-9);
    const QPointF offset = a + (b - a) * std::clamp(share, 0.0, 1.0) - point;
    return std::sqrt(QPointF::dotProduct(offset, offset));
}

std::vector<Zone> ignoredAreasAmong(std::vector<Zone> zones) {
    std::erase_if(zones, std::not_fn(&Zone::isIgnored));
    return zones;
}

std::vector<Zone> searchableZonesAmong(std::vector<Zone> zones) {
    std::erase_if(zones, std::mem_fn(&Zone::isIgnored));
    return zones;
}

} // namespace stakeout

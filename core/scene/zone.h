#pragma once

#include <QPointF>
#include <QSizeF>
#include <QString>

#include <vector>

namespace stakeout {

/// An area or a line drawn on a camera's picture. Cameras may share a name, such as "gate".
struct Zone {
    QString camera;
    QString name;
    /// From 0 to 1 across the picture. Two points make a line; more make an area.
    std::vector<QPointF> points;
    /// An area whose contents are in no search. A query cannot name it.
    bool isIgnored = false;

    bool operator==(const Zone&) const = default;
    bool isLine() const { return points.size() == 2; }
    /// How far a point is inside the area, on a picture of that size. Negative outside.
    double depthOf(QPointF point, QSizeF picture) const;
};

/// Its name, and whether it is ignored.
QString titleOf(const Zone& zone);

double distanceToSegment(QPointF point, QPointF a, QPointF b);

/// Positive if `b` points to the right of `a` on the picture.
inline double crossProduct(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

std::vector<Zone> ignoredAreasAmong(std::vector<Zone> zones);
/// Those that a query can name.
std::vector<Zone> searchableZonesAmong(std::vector<Zone> zones);

} // namespace stakeout

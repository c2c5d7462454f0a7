#pragma once

#include <QPointF>
#include <QString>

#include <vector>

namespace stakeout {

/// An area or a line drawn on a camera's picture. Cameras may share a name, such as "gate".
struct Zone {
    QString camera;
    QString name;
    /// From 0 to 1 across the picture. Two points make a line; more make an area.
    std::vector<QPointF> points;

    bool operator==(const Zone&) const = default;
    bool isLine() const { return points.size() == 2; }
};

} // namespace stakeout

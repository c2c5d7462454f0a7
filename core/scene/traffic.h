#pragma once

#include "scene/tracklet.h"

#include <QPointF>

namespace stakeout {

/// Where an entity's feet went, from 0 to 1 across the picture, in unbroken pieces.
struct FloorTrail {
    Kind kind = Kind::Person;
    std::vector<std::vector<QPointF>> pieces;
};

/// Where things went in one camera's picture, and where they stayed.
struct Traffic {
    static constexpr int columns = 160;
    static constexpr int rows = 100;

    std::vector<FloorTrail> trails;
    /// How many entities there are, with or without a trail.
    int entities = 0;
    /// The time that they spent in each cell of the picture, row by row.
    std::vector<Seconds> dwelling = std::vector<Seconds>(columns * rows);

    static int cellAt(QPointF point) {
        return std::clamp(int(point.y() * rows), 0, rows - 1) * columns +
               std::clamp(int(point.x() * columns), 0, columns - 1);
    }
};

} // namespace stakeout

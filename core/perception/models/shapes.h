#pragma once

#include "perception/models/network.h"

#include <QStringList>

#include <algorithm>

namespace stakeout::perception {

/// A side of -1, in either shape, fits any.
inline bool shapesFit(const TensorShape& a, const TensorShape& b) {
    return std::ranges::equal(a, b, [](auto one, auto other) { return one < 0 || other < 0 || one == other; });
}

/// As in "1×3×?×?, 1×100×4".
inline QString describedShapes(const std::vector<TensorShape>& shapes) {
    QStringList all;
    for (const TensorShape& shape : shapes) {
        QStringList sides;
        for (const std::int64_t side : shape) {
            sides.append(side < 0 ? QStringLiteral("?") : QString::number(side));
        }
        all.append(sides.join(u'×'));
    }
    return all.join(QStringLiteral(", "));
}

} // namespace stakeout::perception

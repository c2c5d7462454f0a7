#pragma once

#include "scene/units.h"

#include <QDateTime>
#include <QTimeZone>

#include <cmath>

namespace stakeout {

/// Recorders name files to the second, so a shorter pause is only a cut.
inline constexpr Seconds shortestRecordingGap{2};

/// What a clock in that zone shows at a time since 1970 UTC.
inline QDateTime clockAt(Seconds time, const QTimeZone& zone) {
    return QDateTime::fromMSecsSinceEpoch(std::llround(1000 * time.count()), zone);
}

} // namespace stakeout

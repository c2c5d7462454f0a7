#pragma once

#include "scene/track_path.h"

namespace stakeout::archive {

/// [[frame, x, y, w, h], ...]
QString pathToJson(const TrackPath& path);
/// Leaves out the points that are spoilt.
TrackPath pathFromJson(const QString& json);

} // namespace stakeout::archive

#pragma once

#include "media/reel.h"

#include <QRect>

namespace stakeout::perception {

/// The part of the frames that shows the scene: all of them, unless they are letterboxed or pillarboxed throughout.
QRect areaWithinBars(const media::Reel& reel, const Progress& progress);

} // namespace stakeout::perception

#pragma once

#include "media/footage.h"

namespace stakeout::perception {

/// Gives tracklets that were made elsewhere their appearance and colours, from a few frames of each in `footage`.
/// One that is never in the picture gets neither.
void addAppearance(std::vector<Tracklet>& tracklets, const media::Footage& footage, const Progress& progress = {});

} // namespace stakeout::perception

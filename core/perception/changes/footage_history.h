#pragma once

#include "media/reel.h"

namespace stakeout::perception {

/// The encoded scene history of footage that was not tracked with one. The tracklets say where people stood.
QByteArray recordHistory(const media::Reel& reel, const std::vector<Tracklet>& tracklets,
                         const Progress& progress = {});

} // namespace stakeout::perception

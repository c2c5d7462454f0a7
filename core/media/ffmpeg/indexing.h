#pragma once

#include "media/frame_index.h"

namespace stakeout::media {

/// Numbers and times every frame of a file or a folder of images, by reading its packets once.
FrameIndex indexFootage(const QString& path, const Progress& progress);

} // namespace stakeout::media

#pragma once

#include "media/packet_copy.h"

namespace stakeout::media {

/// Does the work of copyPackets().
CopiedClip copyStream(const Footage& footage, FrameSpan span, const QString& stem, const Progress& progress);

} // namespace stakeout::media

#include "media/packet_copy.h"

#include "media/backend.h"

namespace stakeout::media {

CopiedClip copyPackets(const Footage& footage, FrameSpan span, const QString& stem, const Progress& progress) {
    return videoBackend().copyPackets(footage, span, stem, progress);
}

} // namespace stakeout::media

#pragma once

#include "media/footage.h"

namespace stakeout::media {

struct CopiedClip {
    /// A video file or, for a sequence of images, a folder.
    QString path;
    /// The footage's frames that it holds: those asked for, and those that they need in order to decode.
    FrameSpan frames;
    bool hasSound = false;
};

/// Copies the packets of a span without decoding or encoding them. `stem` is the path without its suffix, which
/// depends on the codecs. The sound is copied too.
CopiedClip copyPackets(const Footage& footage, FrameSpan span, const QString& stem, const Progress& progress = {});

} // namespace stakeout::media

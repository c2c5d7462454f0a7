#pragma once

#include "formats/track_set.h"

namespace stakeout::formats {

/// One of a folder's files that each hold the boxes of one frame.
struct FrameFile {
    SourceVideo& video;
    /// The number that its name ends in.
    Frame frame;
};

/// Files of one folder whose names differ only in that number are one video. Throws Error if there is no number.
/// `firstFrame` is the number that the tool gives to the first frame.
FrameFile frameFileOf(const TextFile& file, TrackSet& tracks, std::int32_t firstFrame);

bool isNamedByFrame(const QString& path);

} // namespace stakeout::formats

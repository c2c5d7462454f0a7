#pragma once

#include "formats/track_set.h"

namespace stakeout::formats {

/// A box that someone drew in an annotation tool, which works out the boxes between.
struct KeyFrame {
    BoxRow row;
    /// False for one that only says where and when the thing left.
    bool visible = true;
    /// Whether the thing moves evenly from here to the next key frame.
    bool leadsOn = true;
    /// Names and values, which hold as long as the key frame does.
    std::vector<std::pair<QString, QString>> attributes;
};

/// Adds the key frames of one track, and sorts them by frame.
void addKeyFrames(TrackSet& tracks, SourceVideo& video, std::vector<KeyFrame>& keys, const TextFile& file);

/// The upright box around one that is turned clockwise about its centre.
Box uprightAround(const Box& box, double degrees);

} // namespace stakeout::formats

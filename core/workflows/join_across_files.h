#pragma once

#include "scene/correction.h"

namespace stakeout::workflows {

struct TrackOfVideo {
    Video video;
    Tracklet tracklet;
};

/// A track ends with its file, and search follows it into the next if it runs up to the cut. So this leads two tracks
/// up to their cuts, in a straight line towards each other, and draws that line through any files between them. It
/// gives a correction for each file, with the class of `kept`. Throws Error if the two cannot be one thing.
std::vector<Correction> joinAcrossFiles(const std::vector<Video>& videos, const TrackOfVideo& kept,
                                        const TrackOfVideo& other);

} // namespace stakeout::workflows

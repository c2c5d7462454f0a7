#pragma once

#include "scene/progress.h"
#include "scene/video.h"

#include <vector>

namespace stakeout::perception {

struct TrackerOptions {
    /// Gives each track a box on every frame of its span. Detections that are a second or more apart are samples
    /// of a scene, not a track to follow by eye: their tracks keep just the boxes given.
    bool boxOnEveryFrame = true;
};

/// Links the detections of one video, in any order, into stitched and smoothed tracklets named "1", "2"... by first
/// frame. Scores need not be probabilities. Of `video`, only the timing and the picture's size (which may be 0) count.
/// The same detections always give the same tracklets, and none runs across a pause.
std::vector<Tracklet> trackDetections(std::vector<Detection> detections, const Video& video,
                                      const TrackerOptions& options = {}, const Progress& progress = {});

} // namespace stakeout::perception

#pragma once

#include "media/footage.h"
#include "perception/models/detection_model.h"
#include "perception/motion/motion_options.h"

namespace stakeout::perception {

/// What finds things in footage: always the background model, and a network to name them if there is one.
struct Detector {
    std::unique_ptr<DetectionModel> model;
    MotionOptions motion;

    /// As the archive records it.
    QString name() const;
};

struct FootageTracks {
    std::vector<Tracklet> tracklets;
    /// When the camera panned, zoomed or was knocked. Nothing is tracked then.
    std::vector<FrameSpan> cameraMoves;
    /// Empty if every frame decoded.
    QString damage;
};

/// Detects, tracks and measures colours. The result does not depend on the number of threads.
FootageTracks trackFootage(const media::Footage& footage, const Detector& detector, int threads,
                           const Progress& progress = {});

} // namespace stakeout::perception

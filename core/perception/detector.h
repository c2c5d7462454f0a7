#pragma once

#include "media/reel.h"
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
    /// A sentence for each file, which is empty if every frame of it decoded.
    QStringList damage;
    /// The whole reel's scene history, encoded.
    QByteArray history;
};

/// Detects, tracks and measures colours. No track runs across a pause. The result does not depend on the number of
/// threads.
FootageTracks trackFootage(const media::Reel& reel, const Detector& detector, int threads,
                           const Progress& progress = {});

} // namespace stakeout::perception

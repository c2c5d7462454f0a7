#pragma once

#include "query/query.h"
#include "scene/video.h"

#include <QDateTime>

namespace stakeout::workflows {

/// When a frame was recorded, by the camera's corrected clock and in its zone. Invalid if the start is unknown.
QDateTime cameraTimeOf(const Camera& camera, const Video& video, Frame frame);

/// A time in which a camera recorded nothing, between two files or in a pause of one, in the camera's zone.
struct RecordingGap {
    QDateTime from;
    QDateTime to;

    bool operator==(const RecordingGap&) const = default;
};

/// A time in which a camera panned, zoomed or was knocked. It is not searched.
struct CameraMove {
    QString video;
    FrameSpan frames;
    Seconds length{0};
    /// In the camera's zone. Invalid if the video's start is unknown.
    QDateTime from;
};

/// What a search can and cannot have seen of one camera.
struct CameraCoverage {
    QString camera;
    int videos = 0;
    Seconds recorded{0};
    /// Videos whose start is unknown or assumed. They fill no gap.
    int undatedVideos = 0;
    /// The videos in which only what moves was tracked, for want of a model.
    QStringList videosWithoutModel;
    /// Within the scope's period and days, or else between the camera's first and last frame.
    std::vector<RecordingGap> gaps;
    std::vector<CameraMove> moves;
    /// The length of all the moves.
    Seconds moving{0};
};

/// One for each camera in the scope. Gaps and moves wholly outside the scope's days or time of day are left out.
std::vector<CameraCoverage> coverageOf(const std::vector<Camera>& cameras, const std::vector<Video>& videos,
                                       const query::Scope& scope);

} // namespace stakeout::workflows

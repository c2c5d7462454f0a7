#pragma once

#include "perception/motion/figures.h"
#include "perception/motion/motion_detector.h"
#include "perception/motion/resting.h"

namespace stakeout::perception {

/// All that the motion detector knows of one camera's view, in the pixels that it works in.
class SceneModel {
public:
    /// Learns the empty scene and the size of people from pictures that are far apart in time, the earliest first.
    /// From high above, every thing is a vehicle.
    SceneModel(std::vector<Planes> glimpses, bool fromHighAbove, const MotionOptions& options);

    /// What is in the next picture, in the scene's coordinates.
    std::vector<Detection> observe(const Planes& picture, Seconds time);
    const cv::Matx23d& sceneToPicture() const { return m_background.registration().sceneToPicture(); }

private:
    struct Standstill {
        cv::Rect rect;
        Seconds since;
    };

    std::vector<Blob> blobsOf(cv::Mat& changed, const Planes& present);
    /// How long a blob has kept its place. It is noted in `standstills` for the next picture.
    Seconds timeStill(const Blob& blob, Seconds time, std::vector<Standstill>& standstills) const;
    std::vector<Detection> detectionsIn(const Blob& blob, const Planes& present) const;
    /// Whether the scene itself has changed, in a way that no one gain and offset explain.
    bool isUpheaval(const std::vector<Blob>& blobs, cv::Size picture);
    void relearnFrom(const Planes& present);
    /// Starts afresh if the camera has drifted far, or follows the light if it has changed for good.
    void keepUp(const Planes& picture, Seconds time);

    bool m_fromHighAbove;
    MotionOptions m_options;
    Background m_background;
    Stature m_stature;
    RestingThings m_resting;
    std::vector<Standstill> m_standstills;
    std::optional<std::size_t> m_blobCount;
    std::vector<Planes> m_sinceUpheaval;
    Seconds m_lastFamiliarLight{0};
};

} // namespace stakeout::perception

#pragma once

#include "perception/motion/blobs.h"
#include "scene/tracklet.h"

namespace stakeout::perception {

/// Parked cars and bags left behind: a layer between the background and what moves. They stay detected while they
/// rest, and whoever passes in front of one, or steps out of it, is a blob of their own.
class RestingThings {
public:
    void add(const Blob& blob, const Detection& detection, const Planes& present, Seconds time);
    /// Forgets those that have moved, clears the rest from `changed`, and marks them in `occupied`.
    void explain(const Planes& present, const Background& background, Seconds time, cv::Mat& changed,
                 cv::Mat& occupied);
    std::vector<Detection> detections() const;
    /// Takes each thing as it now looks.
    void restudy(const Planes& scene);
    void relight(const Background& background);

private:
    struct Thing {
        Detection detection;
        /// With its shadow and a margin.
        cv::Rect rect;
        cv::Mat mask;
        Planes look;
        Seconds lastSeen;
    };

    std::vector<Thing> m_things;
};

} // namespace stakeout::perception

#pragma once

#include "perception/tracking/assignment.h"
#include "perception/tracking/association.h"
#include "scene/video.h"

namespace stakeout::perception {

/// Links detections that come without footage, from frame to frame, into fragments that are each surely one thing.
/// It keeps no descriptor but each fragment's own, so memory grows only by the boxes.
class Linker {
public:
    /// Detections below `strongScore` may continue a fragment, but not start one.
    Linker(const Video& video, double strongScore)
        : m_picture{0, 0, double(video.width), double(video.height)}, m_strongScore(float(strongScore)) {}

    /// One frame's detections, with scores from 0 to 1. Frames must rise from call to call.
    void add(Seconds time, std::span<const Detection> detections);
    std::vector<Fragment> takeFragments();
    const Box& picture() const { return m_picture; }
    const QStringList& classNames() const { return m_classNames; }

private:
    struct ActiveTrack {
        Fragment fragment;
        /// As of the fragment's last observation.
        BoxFilter filter;
    };

    std::vector<Pairing> candidates(Seconds time, const std::vector<Measurement>& measurements, bool strong) const;
    void link(Seconds time, std::vector<Measurement>& measurements, bool strong);
    BoxFilter prediction(const ActiveTrack& track, Seconds time) const;
    static void extend(Fragment& fragment, Measurement& measurement);
    void retireUnseenSince(Seconds time);

    Box m_picture;
    float m_strongScore;
    Seconds m_previousTime{-1};
    std::vector<ActiveTrack> m_active;
    std::vector<Fragment> m_fragments;
    QStringList m_classNames;
};

} // namespace stakeout::perception

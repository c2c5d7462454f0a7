#pragma once

#include "perception/detector.h"

namespace stakeout {

inline std::vector<Tracklet> motionTracks(const QString& path, bool spcpe = false, int threads = 2) {
    return perception::trackFootage(media::Reel({media::Footage(path)}), {.motion = {spcpe}}, threads).tracklets;
}

/// The tracklet that is on `box` on that frame, or an empty one.
inline Tracklet trackOn(const std::vector<Tracklet>& tracks, int frame, const Box& box) {
    const auto found = std::ranges::find_if(tracks, [&](const Tracklet& track) {
        return intersectionOverUnion(track.boxAt(Frame(frame)).value_or(Box()), box) > 0.6;
    });
    return found == tracks.end() ? Tracklet{.classes = {{"none"}}} : *found;
}

inline std::optional<TrackEvidence> evidenceOf(const Tracklet& track, TrackEvidence::Fact fact) {
    const auto found = std::ranges::find(track.evidence, fact, &TrackEvidence::fact);
    return found == track.evidence.end() ? std::nullopt : std::optional(*found);
}

} // namespace stakeout

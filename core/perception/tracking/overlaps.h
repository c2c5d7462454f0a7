#pragma once

#include "perception/tracking/active_track.h"

namespace stakeout::perception {

// What it means when the boxes of active tracks and of measurements lie on each other. Whatever stands lower in the
// picture is taken to be nearer the camera.

/// As the tracks are expected to lie at `time`.
ActiveTrack::Surroundings surroundingsOf(const ActiveTrack& track, std::span<const ActiveTrack> all, Seconds time);

/// Whether someone, or something that moves, hides much of a track.
bool isCovered(const ActiveTrack& track, std::span<const ActiveTrack> all);

/// Whether another track was measured at much the same box.
bool isTakenOver(const ActiveTrack& track, std::span<const ActiveTrack> all);

/// Where two things overlap, a network often draws one box around both.
bool isAroundSeveral(const Box& detection, const ActiveTrack& track, std::span<const ActiveTrack> all);

/// Whether a patch of foreground holds several tracks, or one that the network has just measured better.
bool measuresNoTrack(const Box& patch, std::span<const ActiveTrack> all);

/// Whether a measurement that no track took is only a second box on one, or a part of it, and should start none.
bool isExplained(const Measurement& measurement, std::span<const ActiveTrack> all);

} // namespace stakeout::perception

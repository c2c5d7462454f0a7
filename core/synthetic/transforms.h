#pragma once

#include "synthetic/generator.h"

namespace stakeout::synthetic {

// These work on any tracks, generated or real.

struct NoisyTracks {
    TrackedVideo tracked;
    /// For each tracklet, the position of the clean one that it is a piece of. Nothing for a false track.
    std::vector<std::optional<std::size_t>> identities;
};

/// Simulates a tracker's faults: dropouts, new ids, box jitter, wrong classes and short false tracks.
/// Level 0 changes nothing, level 1 is close to SORT and DeepSORT, and level 2 has twice as much of each fault.
NoisyTracks withTrackerNoise(const TrackedVideo& clean, double level = 1, std::uint32_t seed = 1);

/// Simulates the faults that last: boxes that drift, spread onto a neighbour or begin badly, and people who are lost or
/// half hidden beside a vehicle or another person, or first seen late there. `level` scales the boxes' errors.
NoisyTracks withSceneFaults(const TrackedVideo& clean, double level = 1, std::uint32_t seed = 1);

/// As a recorder would have cut it: files NAME-000, NAME-001... that form one recording.
std::vector<TrackedVideo> cutIntoFiles(const TrackedVideo& whole, Seconds length);
/// Each event of `whole` becomes its longest piece.
std::vector<Event> cutIntoFiles(const std::vector<Event>& events, const Video& whole, Seconds length);

TrackedVideo rescaled(const TrackedVideo& tracked, double factor);
std::vector<Event> rescaled(const std::vector<Event>& events, double factor);

/// Boxes move to the nearest new frame, interpolated to its time.
TrackedVideo atFrameRate(const TrackedVideo& tracked, double fps);
/// For the events of `video`.
std::vector<Event> atFrameRate(const std::vector<Event>& events, const Video& video, double fps);

} // namespace stakeout::synthetic

#pragma once

#include "scene/tracklet.h"

#include <functional>
#include <span>

namespace stakeout {

struct PathPoint {
    Frame frame;
    Box box;

    bool operator==(const PathPoint&) const = default;
};

/// Where a thing went, by rising frame. It finds the thing again among other tracks of the same footage.
using TrackPath = std::vector<PathPoint>;

/// Up to about a hundred of its boxes, with the first and the last.
TrackPath pathOf(const Tracklet& tracklet);

/// How a tracklet lies on a path.
struct PathFit {
    /// Its position in the list that was searched.
    std::size_t tracklet = 0;
    /// It is the very one that the path was taken from.
    bool isExact = false;
    /// How much of the tracklet lies within the path's time, and how much of the path the tracklet follows.
    double shareOfTracklet = 0;
    double shareOfPath = 0;
    /// The sum of the boxes' intersections over union.
    double closeness = 0;
};

inline bool isMostlyOnPath(const PathFit& fit) {
    return std::max(fit.shareOfTracklet, fit.shareOfPath) >= 0.5;
}

/// Whether it keeps to the path for as long as both last.
bool follows(const Tracklet& tracklet, std::span<const PathPoint> path);

/// The tracklets that are the path's thing: the exact one if it is there, or else the pieces that follow the path, best
/// first, and one at a time. Only those that `accept` takes are considered.
std::vector<PathFit> piecesAlong(const TrackPath& path, const std::vector<Tracklet>& tracklets,
                                 const std::function<bool(const PathFit&)>& accept);

} // namespace stakeout

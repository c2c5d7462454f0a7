#pragma once

#include "scene/track_path.h"
#include "scene/video.h"

namespace stakeout {

/// Names its colours again to match.
void setAppearance(Tracklet& tracklet, std::vector<float> appearance);
/// The same with that of another, and its descriptor.
void takeLooks(Tracklet& tracklet, const Tracklet& other);
/// Whoever names a thing also vouches that it is real.
void giveClass(Tracklet& tracklet, const QString& className);

/// Leaves the boxes before `frame`, and returns the rest under `name`. There must be boxes on both sides.
Tracklet splitOff(Tracklet& tracklet, Frame frame, const QString& name);

/// A sentence, or nothing if the two can be one thing.
QString whyNotJoinable(const Video& video, const Tracklet& a, const Tracklet& b);
/// The tracklet keeps its name and class, and its boxes where both have some. A gap is crossed in a straight line.
void joinOn(const Video& video, Tracklet& tracklet, Tracklet other);

/// With a box on every frame, and no name.
Tracklet drawnThrough(const TrackPath& keyFrames, const QString& className);

} // namespace stakeout

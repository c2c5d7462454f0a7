#pragma once

#include "vocabulary/entity.h"

namespace stakeout::vocabulary {

/// Overrules what the boxes suggest with what the footage's pixels showed, where the tracks came with that: a resting
/// thing does nothing, a vehicle starts and stops where its rests end and begin, and an object where it is taken up
/// and put down.
void applyPixelEvidence(Entity& entity);

/// Whether a segment begins or ends at `tick` only because something covered its thing, or the camera moved.
bool isHiddenAt(const TrackSegment& segment, Tick tick);

/// Whether the tracklet's score is the probability that it is real, and its rests are all known.
bool wasFollowedByPixels(const Tracklet& tracklet);
/// Whether its pixels kept still from one tick to another, as far as it exists then.
bool restsBetween(const Entity& entity, Tick from, Tick to);

} // namespace stakeout::vocabulary

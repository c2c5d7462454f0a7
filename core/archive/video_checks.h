#pragma once

#include "scene/video.h"

namespace stakeout::archive {

/// The video as it is stored: with a camera, and long enough for its tracks. Throws if it breaks the rules of Tracklet.
Video checkedVideo(const TrackedVideo& tracked);

/// Whatever their order and their ids in an archive.
bool sameTracks(const std::vector<Tracklet>& stored, const std::vector<Tracklet>& given);

/// In what a video differs from the stored one of its name, in a few words. Empty if it is the same.
QString differenceBetween(const TrackedVideo& stored, const Video& video, const std::vector<Tracklet>& tracklets);

} // namespace stakeout::archive

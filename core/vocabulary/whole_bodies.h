#pragma once

#include "scene/body_box.h"
#include "scene/video.h"

namespace stakeout::vocabulary {

/// Whether the picture's border cuts a box at its left or right, or at its top or bottom.
bool isCutAcross(const BodyBox& body, const Video& video);
bool isCutDown(const BodyBox& body, const Video& video);

/// Gives a rigid thing's boxes back what the picture's border cuts off, judged by the nearest box that is whole.
/// The centre of a cut box moves at half the thing's speed, so that driving into the picture would look like braking.
std::vector<BodyBox> wholeBodies(std::vector<BodyBox> bodies, const Video& video);

} // namespace stakeout::vocabulary

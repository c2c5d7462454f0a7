#pragma once

#include "media/footage.h"

class QImage;

namespace stakeout::perception {

/// Gives the tracklets that lack a descriptor one, with their appearance and colours, from a few frames of each in
/// `footage`. One that is never in the picture gets none. Returns how many did.
int addAppearance(std::vector<Tracklet>& tracklets, const media::Footage& footage, const Progress& progress = {});

/// Of the thing in a box of a photograph. Neither may be empty.
Descriptor descriptorOfPhotograph(const QImage& photograph, const Box& box, Kind kind);

} // namespace stakeout::perception

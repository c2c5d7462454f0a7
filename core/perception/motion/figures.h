#pragma once

#include "perception/motion/stature.h"
#include "scene/tracklet.h"

namespace stakeout::perception {

/// One thing in a blob.
struct Figure {
    Box box;
    Kind kind = Kind::Object;
    double score = 0;
};

/// Joins the parts of a person whom a rail, or clothes the colour of the ground, cut in two.
void joinFragments(std::vector<Blob>& blobs, const Stature& stature);

/// What a blob is: a vehicle, an object, one person or several, or nothing worth a track.
std::vector<Figure> figuresIn(const Blob& blob, const Stature& stature);

} // namespace stakeout::perception

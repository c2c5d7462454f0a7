#pragma once

#include "perception/motion/person_heights.h"
#include "perception/tracking/fragment.h"

namespace stakeout::perception {

/// One thing in a blob.
struct Proposal {
    Box box;
    Kind kind = Kind::Object;
    double score = 0;
    /// Empty for someone in a crowd, whose outline is not their own.
    ShapeCues shape;
};

/// Joins the parts of a person whom a rail, or clothes the colour of the ground, cut in two.
void joinFragments(std::vector<Blob>& blobs, const PersonHeights& heights);

/// What the tracks that lie on a blob say of it.
struct KnownAbout {
    /// Above 0 for vehicles, and below for people.
    double rigidity = 0;
    /// One track fills it.
    bool isOneThing = false;
};

/// What a blob is: an object, one or several people or vehicles, or nothing worth a track.
std::vector<Proposal> proposalsIn(const Blob& blob, const PersonHeights& heights, const cv::Mat& grey,
                                  const KnownAbout& known);

} // namespace stakeout::perception

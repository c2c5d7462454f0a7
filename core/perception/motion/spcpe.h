#pragma once

#include "perception/motion/blobs.h"

namespace stakeout::perception {

/// Simultaneous partition and class parameter estimation, started from the blob's mask. The thing and its
/// surroundings are each a polynomial in x and y; fitting them alternates with giving each pixel to the nearer.
/// The blob is left alone if the two classes collapse.
void refineBySpcpe(Blob& blob, const Planes& present);

} // namespace stakeout::perception

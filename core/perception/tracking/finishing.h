#pragma once

#include "perception/tracking/linker.h"
#include "scene/progress.h"
#include "scene/video.h"

namespace stakeout::perception {

struct Finishing {
    /// Between the frames that the detector looked at.
    Seconds interval{0};
    /// The detector's idea of a sure detection, against which tracks are judged.
    double strongScore = 0;
    /// Keeps every box as it was given, however short its track.
    bool verbatim = false;
    bool boxOnEveryFrame = true;
};

/// Stitches the linker's fragments, drops the false ones, smooths the rest and votes on their classes.
std::vector<Tracklet> finishedTracklets(Linker& linker, const Video& video, const Finishing& finishing,
                                        const Progress& progress);

} // namespace stakeout::perception

#pragma once

#include "scene/tracklet.h"

namespace stakeout {

/// An object was put down or taken away, as the pixels showed.
struct Handover {
    bool isTaken = false;
    /// The name of the track that did it, in that video.
    QString by;
    QString video;
    Frame frame;

    /// "left by track 4, 10:31:05", given the frame's time in words.
    QString text(const QString& time) const;
};

/// Those of a tracklet's evidence that name a track.
std::vector<Handover> handoversOf(const Tracklet& tracklet, const QString& video);

} // namespace stakeout

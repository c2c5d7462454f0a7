#pragma once

#include "media/path_reading.h"

namespace stakeout::workflows {

/// What one file's path calls its camera. Other folders may hold other cameras with the same label.
struct CameraLabel {
    QString text;
    /// The folders that it was found in, from the root down.
    QStringList place;
    /// The part of the name that was left out as a counter or an event's id, or spelt otherwise, if that was a guess.
    QString dropped;
};

/// A name without its time, its counters and its ids, or if nothing is left the nearest folder that says something.
std::vector<CameraLabel> cameraLabelsOf(const std::vector<const media::PathReading*>& readings);

} // namespace stakeout::workflows

#pragma once

#include "media/path_reading.h"

namespace stakeout::workflows {

/// One file of the set from which cameras are worked out.
struct CameraClue {
    QString path;
    const media::PathReading* reading = nullptr;
    /// The camera that the archive has it under. Empty for a new file.
    QString knownCamera;
    /// False for a file that only the archive brings into the set.
    bool isGiven = true;
};

struct FoundCameras {
    /// For each file, the camera that its path points to, whatever the archive says of that file.
    QStringList ofPaths;
    /// The same, but where the archive knows others of a file's kind, under their name.
    QStringList ofNewFiles;
    /// Each merge or split that was a guess, if it bears on a new file.
    QStringList notices;
};

/// What stays the same from one path to the next is the camera. The files are in natural order.
FoundCameras findCameras(const std::vector<CameraClue>& files);

} // namespace stakeout::workflows

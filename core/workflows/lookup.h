#pragma once

#include "scene/video.h"
#include "scene/volume.h"

namespace stakeout {

class Archive;

// These find what the user named, in any letter case. A name that could mean several things is an Error.

/// Each throws Error if the archive has none of that name.
Video requireVideo(const Archive& archive, const QString& name);
Camera requireCamera(const Archive& archive, const QString& name);

/// Each gives the archive's spelling, or the name as it is if it is new.
QString cameraNameIn(const Archive& archive, const QString& name);
QString zoneNameIn(const Archive& archive, const QString& camera, const QString& name);

/// An events file, with its videos spelled as the archive spells them.
std::vector<Event> readEventsFor(const Archive& archive, const QString& path);

} // namespace stakeout

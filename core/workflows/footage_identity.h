#pragma once

#include "archive/records.h"
#include "media/footage.h"

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// Reads a video's footage, and finds out whether it grew from that of the archive's video of the same name.
/// Store the fingerprint before the video.
archive::FootageFingerprint fingerprintOf(const archive::Archive& archive, const Video& video,
                                          const Progress& progress);

/// Throws Error if it is missing, or is not the file that was tracked.
media::Footage unchangedFootageOf(const Video& video, const Progress& progress);

/// Archive::replaceVideo, with a notice if the earlier footage is set aside.
VideoId replaceWithNotice(archive::Archive& archive, const TrackedVideo& tracked, const Progress& progress);

} // namespace stakeout::workflows

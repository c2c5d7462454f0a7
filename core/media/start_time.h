#pragma once

#include "scene/video.h"

namespace stakeout::media {

/// The first date and time in a name such as "ch01_20240311112000" or "2024-03-11 11.20.00 gate".
/// It is read in `timeZone` (an IANA name; empty means UTC) unless it ends in Z.
std::optional<UtcTime> timeInName(const QString& name, const QString& timeZone = {});

/// Sets the start of a video whose path and timing are known: from its metadata's time, its name, or else the time
/// at which it was last written.
void findStart(Video& video, std::optional<UtcTime> created, const QString& timeZone);

} // namespace stakeout::media

#pragma once

#include "media/clock_reading.h"

namespace stakeout::media {

/// The date and time in one name such as "ch01_20240311112000" or "2024-03-11 11.20.00 gate".
/// It is read in `timeZone` (an IANA name; empty means UTC) unless it carries its own offset.
std::optional<UtcTime> timeInName(const QString& name, const QString& timeZone = {});

/// What a file and its path say of when it starts.
struct StartClues {
    /// The recorder's clock, stamped on the first frame.
    std::optional<ClockReading> stamped;
    /// The container's creation time, which should be UTC.
    std::optional<UtcTime> created;
    std::optional<ClockReading> named;
};

/// Sets the start of a video whose path and timing are known: from the clues, or else from the time at which it was
/// last written. In the hour that autumn repeats it takes the first, unless the creation time is in the second.
void findStart(Video& video, const StartClues& clues, const QString& timeZone);

} // namespace stakeout::media

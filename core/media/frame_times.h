#pragma once

#include "scene/units.h"

#include <optional>
#include <vector>

namespace stakeout::media {

struct FrameTimes {
    /// Zero if the timestamps say nothing.
    double fps = 0;
    /// From the first frame, strictly rising. Empty where frames follow evenly.
    std::vector<Seconds> times;
};

/// Removes the jumps from timestamps in the order of the file, and returns how many there were. A long step forward
/// is a jump only if `clockMayJump`; otherwise it is a pause in the recording.
int closeClockJumps(std::vector<std::optional<Seconds>>& timestamps, bool clockMayJump);

/// Times for frames in presentation order. Those whose timestamps are missing or repeated share the time between
/// their neighbours. `precision` is the timestamps' precision, and `statedFps` the rate in the header, if any.
FrameTimes frameTimesFrom(const std::vector<std::optional<Seconds>>& timestamps, Seconds precision, double statedFps);

} // namespace stakeout::media

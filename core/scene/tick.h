#pragma once

#include "scene/video.h"

#include <cmath>

namespace stakeout {

/// Tracks are resampled five times a second, so that no concept depends on a frame rate.
using Tick = std::int32_t;
inline constexpr Tick ticksPerSecond = 5;

inline Tick ticksIn(Seconds time) {
    return Tick(std::lround(time.count() * ticksPerSecond));
}

constexpr Seconds timeOf(Tick tick) {
    return Seconds(double(tick) / ticksPerSecond);
}

inline Tick ticksIn(const Video& video) {
    return std::max(1, ticksIn(video.duration()));
}

/// Both ends are included.
struct TickSpan {
    Tick first = 0;
    Tick last = -1;

    bool operator==(const TickSpan&) const = default;
    bool isEmpty() const { return last < first; }
    Tick count() const { return last - first + 1; }
    bool contains(Tick tick) const { return first <= tick && tick <= last; }
    Tick nearest(Tick tick) const { return std::clamp(tick, first, last); }
    TickSpan within(TickSpan other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
    TickSpan joined(TickSpan other) const { return {std::min(first, other.first), std::max(last, other.last)}; }
    TickSpan shifted(Tick ticks) const { return {first + ticks, last + ticks}; }
    TickSpan widened(Tick ticks) const { return {first - ticks, last + ticks}; }
};

} // namespace stakeout

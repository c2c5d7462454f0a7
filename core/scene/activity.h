#pragma once

#include "scene/tracklet.h"

#include <array>
#include <span>

namespace stakeout {

/// Up to but not including `to`.
struct TimeSpan {
    Seconds from{0};
    Seconds to{0};

    bool operator==(const TimeSpan&) const = default;
    Seconds length() const { return to - from; }
    bool contains(Seconds time) const { return from <= time && time < to; }
    bool overlaps(TimeSpan other) const { return from < other.to && other.from < to; }
    TimeSpan joined(TimeSpan other) const { return {std::min(from, other.from), std::max(to, other.to)}; }
};

/// A time in which a person is in view, or a vehicle or an object moves, comes or goes.
struct ActiveSpan {
    TimeSpan time;
    Kind kind = Kind::Person;
    /// Whether the span before it in its list is an earlier one of the same entity.
    bool isResumed = false;
};

using Activity = std::vector<ActiveSpan>;
using KindCounts = std::array<int, kindCount>;

/// How many entities are active at some time in each of `bins` equal parts of `window`. Each counts once in a bin.
std::vector<KindCounts> countActive(std::span<const ActiveSpan> activity, TimeSpan window, int bins);

/// In order, with those that are less than `leastGap` apart made into one.
std::vector<TimeSpan> mergedSpans(std::vector<TimeSpan> spans, Seconds leastGap);

} // namespace stakeout

#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace stakeout {

using Seconds = std::chrono::duration<double>;

/// A frame's number in presentation order, from 0.
struct Frame {
    std::int32_t value = 0;

    constexpr Frame() = default;
    constexpr explicit Frame(std::int32_t number) : value(number) {}
    constexpr auto operator<=>(const Frame&) const = default;
    constexpr Frame operator+(std::int32_t frames) const { return Frame(value + frames); }
    constexpr Frame operator-(std::int32_t frames) const { return Frame(value - frames); }
    constexpr std::int32_t operator-(Frame other) const { return value - other.value; }
    constexpr Frame& operator++() {
        ++value;
        return *this;
    }
};

/// Both ends are included.
struct FrameSpan {
    Frame first;
    Frame last;

    constexpr bool operator==(const FrameSpan&) const = default;
    constexpr std::int32_t count() const { return last - first + 1; }
    constexpr bool contains(Frame frame) const { return first <= frame && frame <= last; }
    constexpr bool overlaps(FrameSpan other) const { return first <= other.last && other.first <= last; }
};

/// A number that identifies one kind of thing. Zero is no thing.
template <typename Tag>
struct Id {
    std::int64_t value = 0;

    constexpr Id() = default;
    constexpr explicit Id(std::int64_t number) : value(number) {}
    constexpr auto operator<=>(const Id&) const = default;
    constexpr explicit operator bool() const { return value != 0; }
};

using VideoId = Id<struct VideoTag>;
using TrackletId = Id<struct TrackletTag>;
using MarkId = Id<struct MarkTag>;
using NodeId = Id<struct NodeTag>;
using EdgeId = Id<struct EdgeTag>;

} // namespace stakeout

#pragma once

#include "index/chunk.h"

#include <QPointF>
#include <QSizeF>

#include <span>

// What the overview needs of each entity slice, so that it can show a whole archive without reading its tracks.

namespace stakeout::index {

struct SliceDigest {
    /// As in EntitySlice.
    TrackletId before;
    TrackletId after;
    /// Where the entity is best seen: large, whole and with nothing in front of it.
    TrackletId portraitTracklet;
    Tick portraitTick = 0;
    float portraitMerit = 0;
    /// Empty if all of the slice lies in an ignored area.
    TickSpan span;
    /// How many of the chunk's active spans and names are its own.
    std::uint16_t activeCount = 0;
    std::uint16_t nameCount = 0;
    Kind kind = Kind::Person;
    /// The probability that it is any kind of thing at all.
    ProbabilityCode real = 0;
    std::array<std::uint8_t, 2> padding{};
};

/// Ticks count from the chunk's start. Each list is in the order of the slices.
struct ChunkDigest {
    std::vector<SliceDigest> slices;
    /// See ActiveSpan.
    std::vector<TickSpan> active;
    /// Positions among the chunk's names, a slice's likeliest first.
    std::vector<std::uint16_t> names;
};

/// A corner of the way that an entity's feet took. Between two it went straight, at an even speed.
struct PathPoint {
    static constexpr float fullScale = 0xffff;

    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t tick = 0;
    /// 0 for the first point of a slice, and for the first after an ignored area.
    std::uint16_t isJoined = 0;

    /// From 0 to 1 across the picture.
    QPointF position() const { return {x / fullScale, y / fullScale}; }
};

struct ChunkPaths {
    /// The points of slice s are those from starts[s] to starts[s + 1].
    std::vector<std::uint32_t> starts{0};
    std::vector<PathPoint> points;

    std::span<const PathPoint> of(std::size_t slice) const {
        return slice + 1 < starts.size() ? std::span(points).subspan(starts[slice], starts[slice + 1] - starts[slice])
                                         : std::span<const PathPoint>();
    }
};

ChunkDigest digestOf(const ChunkContents& contents, QSizeF picture);
ChunkPaths pathsOf(const ChunkContents& contents, QSizeF picture);

} // namespace stakeout::index

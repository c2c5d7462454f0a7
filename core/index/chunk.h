#pragma once

#include "scene/body_box.h"
#include "scene/probability.h"
#include "scene/tick.h"
#include "vocabulary/terms.h"

#include <QStringList>

#include <span>

namespace stakeout::index {

/// Changes whenever what is stored, or how it is worked out, does. Every chunk is then rebuilt.
inline constexpr int indexVersion = 13;

/// A video is indexed in chunks of about five minutes, and a chunk in blocks.
inline constexpr Tick blockTicks = 32;
inline constexpr int blocksPerChunk = 48;
inline constexpr Tick chunkTicks = blockTicks * blocksPerChunk;

/// One tracklet of one entity within one block, or a gap in the entity's track that has been filled in.
struct Run {
    static constexpr std::uint16_t unknownTicksLeft = 0xffff;

    TrackletId tracklet;
    TickSpan span;
    /// Around all its boxes.
    BodyBox hull;
    float largestSize = 0;
    std::uint32_t slice = 0;
    std::uint32_t firstSample = 0;
    /// Of the re-identifications that lead to it from the start of its slice.
    Cost identityCost = 0;
    /// For how long the entity exists from the run's first tick.
    std::uint16_t ticksLeft = 0;
    /// 0 where nothing changes, as for a parked car, and one sample stands for every tick. Otherwise 1.
    std::uint8_t step = 1;
    Kind kind = Kind::Person;
    /// The probability of being there, and of each Kind.
    std::array<ProbabilityCode, kindCount> kindCodes{};
    /// Of being there at all, which is in doubt where a gap has been filled in.
    ProbabilityCode presence = certain;

    std::uint32_t sampleAt(Tick tick) const { return firstSample + std::uint32_t(tick - span.first) * step; }
    std::uint32_t sampleCount() const { return std::uint32_t(span.count() - 1) * step + 1; }
};

/// Every detector leaves some doubt of a class. That alone must not list each car as a person, or the reverse. `code`
/// is the probability that a run is of a class of that kind.
inline ProbabilityCode beyondMereDoubt(const Run& run, Kind kind, ProbabilityCode code) {
    static const ProbabilityCode leastRealDoubt = codeOf(0.1F);
    const bool isUnlike =
        run.kind != kind && (run.kind == Kind::Vehicle || (run.kind == Kind::Person && kind == Kind::Vehicle));
    return isUnlike && code < leastRealDoubt ? 0 : code;
}

/// A quick test that the gap between two runs' boxes is always over so many body sizes. It may miss some that are.
inline bool areApart(const Run& a, const Run& b, float gap) {
    const float pixels = gap * std::max(a.largestSize, b.largestSize);
    return std::abs(a.hull.x - b.hull.x) - (a.hull.w + b.hull.w) / 2 > pixels ||
           std::abs(a.hull.y - b.hull.y) - (a.hull.h + b.hull.h) / 2 > pixels;
}

/// Among the runs of the tick's block. Null if the slice has none then.
inline const Run* runOfSlice(std::span<const Run> block, std::uint32_t slice, Tick tick) {
    const auto run = std::ranges::partition_point(
        block, [&](const Run& other) { return std::tie(other.slice, other.span.last) < std::tie(slice, tick); });
    return run != block.end() && run->slice == slice && run->span.first <= tick ? &*run : nullptr;
}

inline ProbabilityCode bestCode(const ProbabilityCode* column, const Run& run) {
    ProbabilityCode best = 0;
    for (const ProbabilityCode code : std::span(column + run.firstSample, run.sampleCount())) {
        best = std::max(best, code);
    }
    return best;
}

/// The part of one entity that lies in one chunk. A slice goes on in the slice of the next chunk whose `before`
/// is its `after`.
struct EntitySlice {
    TrackletId before;
    TrackletId after;
    Cost identityCost = 0;
    std::array<std::uint8_t, 4> padding{};
};

/// Where a run's boxes came from.
struct SourceTracklet {
    TrackletId tracklet;
    VideoId video;
    FrameSpan frames;
    QString name;
    std::vector<float> appearance;
};

/// Where each tracklet begins in a chunk's sources, in bytes.
using SourceOffsets = std::vector<std::pair<TrackletId, std::size_t>>;

struct ChunkLayout {
    /// The runs of block b are those from blockStarts[b] to blockStarts[b + 1], by slice and time.
    std::vector<std::uint32_t> blockStarts = std::vector<std::uint32_t>(blocksPerChunk + 1);
    std::vector<Run> runs;
    std::vector<EntitySlice> slices;
    std::uint32_t sampleCount = 0;

    std::span<const Run> runsOfBlock(int block) const {
        return {runs.data() + blockStarts[block], runs.data() + blockStarts[block + 1]};
    }
};

/// A chunk as it is built. Ticks count from its start.
struct ChunkContents {
    Tick length = 0;
    ChunkLayout layout;
    /// One for each sample.
    std::vector<BodyBox> bodies;
    /// By tracklet.
    std::vector<SourceTracklet> sources;
    /// A code for each sample: first the built-in attributes, then one column for each name. Empty where all are zero.
    std::vector<std::vector<ProbabilityCode>> columns =
        std::vector<std::vector<ProbabilityCode>>(vocabulary::attributeCount);
    /// Labels, and narrower classes as classColumnName() spells them.
    QStringList names;
};

inline constexpr QLatin1String classPrefix("class:");

inline QString classColumnName(const QString& className) {
    return classPrefix + className;
}

} // namespace stakeout::index

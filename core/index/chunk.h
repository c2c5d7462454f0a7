#pragma once

#include "scene/body_box.h"
#include "scene/probability.h"
#include "scene/tick.h"
#include "vocabulary/terms.h"

#include <QStringList>

namespace stakeout::index {

/// Changes whenever what is stored, or how it is worked out, does. Every chunk is then rebuilt.
inline constexpr int indexVersion = 6;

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
    /// The probability of being each Kind.
    std::array<ProbabilityCode, kindCount + 1> kindCodes{};

    std::uint32_t sampleAt(Tick tick) const { return firstSample + std::uint32_t(tick - span.first) * step; }
    std::uint32_t sampleCount() const { return std::uint32_t(span.count() - 1) * step + 1; }
};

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

struct ChunkLayout {
    /// The runs of block b are those from blockStarts[b] to blockStarts[b + 1], by slice and time.
    std::vector<std::uint32_t> blockStarts = std::vector<std::uint32_t>(blocksPerChunk + 1);
    std::vector<Run> runs;
    std::vector<EntitySlice> slices;
    std::uint32_t sampleCount = 0;
};

/// A chunk as it is built. Ticks count from its start.
struct ChunkContents {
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

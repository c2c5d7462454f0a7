#pragma once

#include "vocabulary/body.h"
#include "vocabulary/probability.h"
#include "vocabulary/terms.h"
#include "vocabulary/tick.h"

#include <QStringList>

namespace stakeout {

/// Changes whenever what is stored, or how it is worked out, does. Every stretch is then rebuilt.
inline constexpr int indexVersion = 3;

/// A video is indexed in stretches of about five minutes, and a stretch in blocks.
inline constexpr Tick blockTicks = 32;
inline constexpr int blocksPerStretch = 48;
inline constexpr Tick stretchTicks = blockTicks * blocksPerStretch;

/// One tracklet of one thing within one block, or a gap in the thing's track that has been filled in.
struct Run {
    static constexpr std::uint16_t unknownTicksLeft = 0xffff;

    TrackletId tracklet;
    TickSpan span;
    /// Around all its boxes.
    Body hull;
    float largestSize = 0;
    std::uint32_t strand = 0;
    std::uint32_t firstSample = 0;
    /// Of the re-identifications that lead to it from the start of its strand.
    Cost identityCost = 0;
    /// For how long the thing exists from the run's first tick.
    std::uint16_t ticksLeft = 0;
    /// 0 where nothing changes, as for a parked car, and one sample stands for every tick. Otherwise 1.
    std::uint8_t step = 1;
    Kind kind = Kind::Person;
    /// The probability of being each Kind.
    std::array<Code, kindCount + 1> kindCodes{};

    std::uint32_t sampleAt(Tick tick) const { return firstSample + std::uint32_t(tick - span.first) * step; }
    std::uint32_t sampleCount() const { return std::uint32_t(span.count() - 1) * step + 1; }
};

inline Code bestCode(const Code* column, const Run& run) {
    Code best = 0;
    for (const Code code : std::span(column + run.firstSample, run.sampleCount())) {
        best = std::max(best, code);
    }
    return best;
}

/// The part of one thing that lies in one stretch. A strand goes on in the strand of the next stretch whose `before`
/// is its `after`.
struct Strand {
    TrackletId before;
    TrackletId after;
    Cost identityCost = 0;
    std::array<std::uint8_t, 4> padding{};
};

/// Where a run's boxes came from.
struct Source {
    TrackletId tracklet;
    VideoId video;
    FrameSpan frames;
    QString name;
    std::vector<float> appearance;
};

struct Shape {
    /// The runs of block b are those from blockStarts[b] to blockStarts[b + 1], by strand and time.
    std::vector<std::uint32_t> blockStarts = std::vector<std::uint32_t>(blocksPerStretch + 1);
    std::vector<Run> runs;
    std::vector<Strand> strands;
    std::uint32_t sampleCount = 0;
};

/// A stretch as it is built. Ticks count from its start.
struct StretchContents {
    Shape shape;
    /// One for each sample.
    std::vector<Body> bodies;
    /// By tracklet.
    std::vector<Source> sources;
    /// A code for each sample: first the built-in attributes, then one column for each name. Empty where all are zero.
    std::vector<std::vector<Code>> columns = std::vector<std::vector<Code>>(attributeCount);
    /// Labels, and narrower classes as classColumnName() spells them.
    QStringList names;
};

inline constexpr QLatin1String classPrefix("class:");

inline QString classColumnName(const QString& className) {
    return classPrefix + className;
}

} // namespace stakeout

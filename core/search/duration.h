#pragma once

#include "index/track_reader.h"

namespace stakeout::search {

/// A duration is checked at this many evenly spaced instants.
inline constexpr int durationChecks = 16;

inline Tick checkOffset(Tick duration, int check) {
    return duration * check / (durationChecks - 1);
}

/// A track that ends this close to the end of its recording may have been cut off by it.
inline constexpr Tick recordingEndSlack = ticksPerSecond;

/// The factor is the sixth power of the share of checks that hold, so two thirds of the time scores only 0.09. If the
/// recording ends after `recorded` ticks, before the duration does, it is scaled by the chance that the rest would
/// hold.
Cost costOfChecksMissed(float missed, Tick duration, Tick recorded);
/// A lower bound at any instant from which the entity exists for `ticksLeft` or fewer. `endsWithRecording` is whether
/// its track may end within recordingEndSlack of the recording.
Cost durationLowerBound(Tick duration, Tick ticksLeft, bool endsWithRecording);

/// A lower bound on a duration whose conditions cost no less than this at any check.
Cost costOfNeverBetterThan(Cost least, Tick duration);

/// How far a check fails, from 0 to 1, given the cost of its conditions. They hold if they are likelier than not.
float shareMissed(Cost cost);

/// `missedAt(offset)` is shareMissed() so many ticks on. The recording goes on for `recorded` ticks. A check after that
/// is right-censored: it takes the last known state.
template <typename MissedAt>
Cost durationCost(Tick duration, Tick recorded, MissedAt missedAt) {
    // With this many missed, the factor is below the floor.
    constexpr float maxMissed = 0.6F * durationChecks;
    const Tick lastSure = std::max(0, recorded - recordingEndSlack);
    const float atEnd = duration > lastSure ? std::min(missedAt(lastSure), missedAt(recorded)) : 1;
    float missed = 0;
    // The far end is the likeliest to fail.
    for (int check = durationChecks - 1; check >= 0 && missed < maxMissed; --check) {
        const Tick offset = checkOffset(duration, check);
        missed += offset > lastSure ? atEnd : missedAt(offset);
    }
    return missed > 0 || recorded < duration ? costOfChecksMissed(missed, duration, recorded) : 0;
}

/// A direct-mapped cache of single checks, since the durations from neighbouring instants share most of theirs.
class DurationCache {
public:
    /// `test` is the address of the node's or edge's test. For a node, `a` and `b` are the same. `costAt(offset)` is
    /// that of the conditions so many ticks on.
    template <typename CostAt>
    Cost durationCost(const void* test, const index::Observation& a, const index::Observation& b, Tick duration,
                      Tick recorded, const CostAt& costAt) {
        Series& series = seriesOf(test, a, b);
        return search::durationCost(duration, recorded, [&](Tick offset) {
            const Tick tick = a.tick + offset;
            Check& check = series.checks[std::size_t(tick) % series.checks.size()];
            if (check.generation != series.generation || check.tick != tick) {
                check = {series.generation, tick, shareMissed(costAt(offset))};
            }
            return check.missed;
        });
    }

private:
    struct Check {
        std::uint32_t generation = 0;
        Tick tick = 0;
        float missed = 0;
    };
    /// Of one test and two entities, a fixed time apart.
    struct Series {
        std::tuple<const void*, int, int, std::uint32_t, std::uint32_t, Tick> key;
        /// Rises when the key changes, which voids the checks.
        std::uint32_t generation = 0;
        std::array<Check, 256> checks;
    };

    Series& seriesOf(const void* test, const index::Observation& a, const index::Observation& b);

    std::vector<Series> m_series;
};

} // namespace stakeout::search

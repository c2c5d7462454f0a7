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

/// `costAt(offset)` is that of the conditions so many ticks on. They count as holding if likelier than not.
/// The recording goes on for `recorded` ticks. A check after that is right-censored: it takes the last known state.
template <typename CostAt>
Cost durationCost(Tick duration, Tick recorded, CostAt costAt) {
    static const Cost evenOdds = costOf(0.5);
    // With this many missed, the factor is below the floor.
    constexpr float maxMissed = 0.6F * durationChecks;
    const Tick lastSure = std::max(0, recorded - recordingEndSlack);
    const Cost atEnd = duration > lastSure ? std::min(costAt(lastSure), costAt(recorded)) : impossible;
    float missed = 0;
    // The far end is the likeliest to fail.
    for (int check = durationChecks - 1; check >= 0 && missed < maxMissed; --check) {
        const Tick offset = checkOffset(duration, check);
        if (const Cost cost = offset > lastSure ? atEnd : costAt(offset); cost > evenOdds) {
            missed += 1 - float(2 * probabilityOf(cost));
        }
    }
    return missed > 0 || recorded < duration ? costOfChecksMissed(missed, duration, recorded) : 0;
}

/// A direct-mapped cache of durations' costs, since neighbouring instants of a subject keep asking for the same ones.
class DurationCache {
public:
    /// `test` is the address of the node's or edge's test. For a node, `a` and `b` are the same.
    template <typename Compute>
    Cost getOrCompute(const void* test, const index::Observation& a, const index::Observation& b,
                      const Compute& compute) {
        const Key key{test, a.chunk->position(), b.chunk->position(), a.run->slice, b.run->slice, a.tick, b.tick};
        m_entries.resize(capacity);
        const std::size_t hash = std::size_t(a.tick) * 31 + std::size_t(b.tick) * 1021 + a.run->slice * 8191 +
                                 b.run->slice * 131071 + std::uintptr_t(test) / 8;
        Entry& entry = m_entries[hash % capacity];
        if (entry.key != key) {
            entry = {key, compute()};
        }
        return entry.cost;
    }

private:
    static constexpr std::size_t capacity = 8192;
    using Key = std::tuple<const void*, int, int, std::uint32_t, std::uint32_t, Tick, Tick>;
    struct Entry {
        Key key;
        Cost cost = 0;
    };

    std::vector<Entry> m_entries;
};

} // namespace stakeout::search

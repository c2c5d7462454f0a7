#pragma once

#include "search/scorer.h"

namespace stakeout {

/// One entity during part of one chunk. Unlike an Observation, it outlasts the reader that it came from.
struct EntitySpan {
    int stretch = 0;
    std::uint32_t strand = 0;
    TickSpan span;
    /// If set, it stands only for this entity paired with that other one.
    std::optional<std::uint32_t> partner;

    static EntitySpan of(const Spot& spot) {
        return {spot.stretch->position(), spot.run->strand, {spot.tick, spot.tick}};
    }
};

/// The state of greedy non-maximum suppression: the entities and times that better returns already cover.
class SuppressionSet {
public:
    void add(const std::vector<EntitySpan>& coverage);
    bool covers(const EntitySpan& entitySpan) const;
    bool coversAny(const std::vector<EntitySpan>& coverage) const {
        return std::ranges::any_of(coverage, [this](const EntitySpan& entitySpan) { return covers(entitySpan); });
    }

private:
    static std::int64_t keyOf(const EntitySpan& entitySpan) {
        return std::int64_t(entitySpan.stretch) << 32 | entitySpan.strand;
    }

    std::unordered_map<std::int64_t, std::vector<EntitySpan>> m_covered;
};

/// A return, with what non-maximum suppression needs to know of it.
struct Episode {
    Cost cost = 0;
    /// The seed grounding's subject and peers. The episode is suppressed if a better one covers any of them.
    std::vector<EntitySpan> seeds;
    /// What it suppresses in turn.
    std::vector<EntitySpan> coverage;
    Return result;
};

std::vector<EntitySpan> seedsOf(const CompiledQuery& compiled, const Grounding& grounding);
/// Grows a return around one grounding, whatever else has been found.
Episode growEpisode(const Scorer& scorer, const Grounding& seed, Cost cost);

} // namespace stakeout

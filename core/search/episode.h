#pragma once

#include "search/scorer.h"

namespace stakeout::search {

/// One entity during part of one chunk. Unlike an Observation, it outlasts the reader that it came from.
struct EntitySpan {
    int chunk = 0;
    std::uint32_t slice = 0;
    TickSpan span;
    /// If set, it stands only for this entity paired with that other one.
    std::optional<std::uint32_t> partner;

    static EntitySpan of(const index::Observation& observation) {
        return {observation.chunk->position(), observation.run->slice, {observation.tick, observation.tick}};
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
        return std::int64_t(entitySpan.chunk) << 32 | entitySpan.slice;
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

} // namespace stakeout::search

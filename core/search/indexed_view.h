#pragma once

#include "index/track_reader.h"
#include "vocabulary/relation_table.h"

namespace stakeout::search {

/// Shows an observation of the index to a relation's score.
class IndexedView final : public vocabulary::EntityView {
public:
    IndexedView(index::TrackReader& reader, const index::Observation& observation)
        : vocabulary::EntityView(boxOf(observation)), m_reader(reader), m_observation(observation) {}

    std::optional<vocabulary::EntityBox> after(Tick ticks) const override {
        const std::optional<index::Observation> then = m_reader.atTick(m_observation, m_observation.tick + ticks);
        return then ? std::optional(boxOf(*then)) : std::nullopt;
    }
    float probability(vocabulary::Attribute attribute) const override { return m_observation.probability(attribute); }

private:
    static vocabulary::EntityBox boxOf(const index::Observation& observation) {
        return {observation.body(), observation.run->kind};
    }

    index::TrackReader& m_reader;
    index::Observation m_observation;
};

} // namespace stakeout::search

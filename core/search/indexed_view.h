#pragma once

#include "index/track_reader.h"
#include "query/relation_table.h"

namespace stakeout {

/// Shows an observation of the index to a relation's score.
class IndexedView final : public EntityView {
public:
    IndexedView(TrackReader& reader, const Spot& spot) : EntityView(boxOf(spot)), m_reader(reader), m_spot(spot) {}

    std::optional<EntityBox> after(Tick ticks) const override {
        const std::optional<Spot> then = m_reader.along(m_spot, m_spot.tick + ticks);
        return then ? std::optional(boxOf(*then)) : std::nullopt;
    }
    float probability(Attribute attribute) const override { return m_spot.probability(attribute); }

private:
    static EntityBox boxOf(const Spot& spot) { return {spot.body(), spot.run->kind}; }

    TrackReader& m_reader;
    Spot m_spot;
};

inline RunPair runPairOf(const Run& from, const Run& to) {
    const float largestSize = sharedSize(from.largestSize, from.kind, to.largestSize, to.kind);
    return {gapBetween(from.hull, to.hull) / largestSize, from.kind, to.kind};
}

} // namespace stakeout

#pragma once

#include "vocabulary/excerpt.h"

namespace stakeout::vocabulary {

/// A moment of an entity that a classifier judges.
struct Instant {
    Tick tick = 0;
    /// Set where the moment is an end of this segment. `inward` is then +1 at its first tick and -1 at its last.
    const TrackSegment* segment = nullptr;
    int inward = 0;

    bool isStart() const { return inward > 0; }
    float goesOn() const { return isStart() ? segment->resumed : segment->continued; }
};

/// Concepts change slowly, so paths are judged at every second tick.
inline constexpr Tick instantStep = 2;

inline bool isJudged(const Entity& entity, Tick tick) {
    return tick % instantStep == 0 || tick == entity.span.first || tick == entity.span.last;
}

/// The ends of an entity's segments, except at the recording's own ends and where the track surely goes on.
std::vector<Instant> looseEnds(const Excerpt& excerpt, const Entity& entity);
/// Raises an attribute at an end, and less so in the second beside it.
void setAtEnd(Entity& entity, Attribute attribute, const Instant& end, float probability);
/// How far an end is from the picture's border, in body sizes.
float marginAt(const Entity& entity, const Instant& end);

void addDrivingRow(FeatureRows& rows, const Entity& entity, Tick tick);

// Each adds a row for every instant of the entity at which the family's attributes could hold, and returns those.
std::vector<Instant> addDrivingFeatures(FeatureRows& rows, const Entity& entity);
std::vector<Instant> addArrivalFeatures(FeatureRows& rows, const Excerpt& excerpt, const Entity& entity);
std::vector<Instant> addCompanyFeatures(FeatureRows& rows, const Excerpt& excerpt, const Entity& entity);

inline bool describes(Family family, Kind kind) {
    return family == Family::Company ? kind == Kind::Person : (family == Family::Driving) == (kind == Kind::Vehicle);
}

inline std::vector<Instant> addFeatures(Family family, FeatureRows& rows, const Excerpt& excerpt,
                                        const Entity& entity) {
    if (family == Family::Driving) {
        return addDrivingFeatures(rows, entity);
    }
    return family == Family::Arrival ? addArrivalFeatures(rows, excerpt, entity)
                                     : addCompanyFeatures(rows, excerpt, entity);
}

} // namespace stakeout::vocabulary

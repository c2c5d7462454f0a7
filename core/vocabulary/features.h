#pragma once

#include "vocabulary/excerpt.h"

namespace stakeout {

/// A moment of a thing that a classifier judges.
struct Instant {
    Tick tick = 0;
    /// Set where the moment is an end of this piece. `inward` is then +1 at its first tick and -1 at its last.
    const Piece* piece = nullptr;
    int inward = 0;

    bool isStart() const { return inward > 0; }
    float goesOn() const { return isStart() ? piece->resumed : piece->continued; }
};

/// Concepts change slowly, so paths are judged at every second tick.
inline constexpr Tick instantStep = 2;

inline bool isJudged(const Thing& thing, Tick tick) {
    return tick % instantStep == 0 || tick == thing.span.first || tick == thing.span.last;
}

/// The ends of a thing's pieces, except at the recording's own ends and where the track surely goes on.
std::vector<Instant> looseEnds(const Excerpt& excerpt, const Thing& thing);
/// Raises an attribute at an end, and less so in the second beside it.
void setAtEnd(Thing& thing, Attribute attribute, const Instant& end, float probability);
/// How far an end is from the picture's border, in body sizes.
float marginAt(const Thing& thing, const Instant& end);

// Each adds a row for every instant of the thing at which the family's attributes could hold, and returns those.
std::vector<Instant> addDrivingFeatures(FeatureRows& rows, const Thing& thing);
std::vector<Instant> addArrivalFeatures(FeatureRows& rows, const Excerpt& excerpt, const Thing& thing);
std::vector<Instant> addCompanyFeatures(FeatureRows& rows, const Excerpt& excerpt, const Thing& thing);

inline bool describes(Family family, Kind kind) {
    return family == Family::Company ? kind == Kind::Person : (family == Family::Driving) == (kind == Kind::Vehicle);
}

inline std::vector<Instant> addFeatures(Family family, FeatureRows& rows, const Excerpt& excerpt, const Thing& thing) {
    if (family == Family::Driving) {
        return addDrivingFeatures(rows, thing);
    }
    return family == Family::Arrival ? addArrivalFeatures(rows, excerpt, thing)
                                     : addCompanyFeatures(rows, excerpt, thing);
}

} // namespace stakeout

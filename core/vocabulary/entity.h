#pragma once

#include "scene/probability.h"
#include "vocabulary/ground_plane.h"
#include "vocabulary/terms.h"
#include "vocabulary/track_segment.h"

namespace stakeout::vocabulary {

/// Where an entity is going at one tick. Distances are in body sizes, on the ground.
struct Motion {
    /// Smoothed.
    BodyBox body;
    float size = 1;
    /// Per second.
    float vx = 0;
    float vy = 0;
    float speed = 0;
    /// How far it has turned to its left since its first tick, in radians.
    float turned = 0;
};

/// A person, vehicle or object: segments of track that re-identification has chained, with the gaps filled in.
struct Entity {
    struct Link {
        const TrackSegment* segment = nullptr;
        /// That the segment before it is the same entity. 1 for the first.
        float probability = 1;
    };

    std::vector<Link> chain;
    TickSpan span;
    std::vector<BodyBox> bodies;
    GroundPlane ground;
    std::vector<Motion> motion;
    /// The likeliest.
    Kind kind = Kind::Person;
    /// That it is not a false track.
    float real = 1;
    std::array<float, kindCount> kindProbabilities{};
    /// For each attribute, a code at every tick. Empty where all would be zero.
    std::array<std::vector<ProbabilityCode>, attributeCount> attributes;

    const BodyBox& bodyAt(Tick tick) const { return bodies[span.nearest(tick) - span.first]; }
    const Motion& at(Tick tick) const { return motion[span.nearest(tick) - span.first]; }
    /// The mean speed in a straight line between two ticks, as far as the entity exists then.
    float speedOver(Tick from, Tick to) const;
    ProbabilityCode code(Attribute attribute, Tick tick) const;
    void setCode(Attribute attribute, Tick tick, ProbabilityCode code);
    void set(Attribute attribute, Tick tick, float probability) { setCode(attribute, tick, codeOf(probability)); }
};

/// Of its motion, only the smoothed boxes are known until measureMotion() has the ground that it moves on.
Entity entityOf(std::vector<Entity::Link> chain);
void measureMotion(Entity& entity, const GroundPlane& ground);

} // namespace stakeout::vocabulary

#include "vocabulary/entity.h"

#include "vocabulary/pixel_evidence.h"
#include "vocabulary/whole_bodies.h"

namespace stakeout::vocabulary {
namespace {

void fillBodies(Entity& entity) {
    entity.bodies.reserve(entity.span.count());
    for (const Entity::Link& link : entity.chain) {
        const Tick missing = link.segment->span.first - entity.span.first - Tick(entity.bodies.size());
        for (Tick left = missing; left > 0; --left) {
            entity.bodies.push_back(entity.bodies.back().towards(link.segment->bodies.front(), 1 / float(left + 1)));
        }
        entity.bodies.insert(entity.bodies.end(), link.segment->bodies.begin(), link.segment->bodies.end());
    }
}

/// False tracks are short and score low. A detector that is unsure of an entity may also have its class wrong.
void voteOnClass(Entity& entity) {
    float seen = 0;
    float confidence = 0;
    std::array<float, kindCount> votes{};
    for (const Entity::Link& link : entity.chain) {
        const auto ticks = float(link.segment->span.count());
        seen += ticks;
        confidence += ticks * link.segment->confidence;
        for (int kind = 0; kind < kindCount; ++kind) {
            votes[kind] += ticks * link.segment->kinds[kind];
        }
    }
    confidence /= seen;
    entity.kind = Kind(std::ranges::max_element(votes) - votes.begin());
    entity.real = wasFollowedByPixels(*entity.chain.front().segment->tracklet)
                      ? confidence
                      : sigmoid(10 * (confidence - 0.42F) + std::log(std::min(seen, 100.0F) / 10));
    const float doubt = 0.2F * (1 - confidence) / float(entity.chain.size());
    for (int kind = 0; kind < kindCount; ++kind) {
        entity.kindProbabilities[kind] = entity.real * ((1 - doubt) * votes[kind] / seen + doubt / kindCount);
    }
}

/// A binomial window that narrows at the ends, so that they are not pulled inwards.
BodyBox smoothedAt(const std::vector<BodyBox>& bodies, int index) {
    const int reach = std::min({2, index, int(bodies.size()) - 1 - index});
    const auto around = [&](int step) { return bodies[index - step].towards(bodies[index + step], 0.5F); };
    if (reach < 2) {
        return bodies[index].towards(around(reach), 0.5F);
    }
    return bodies[index].towards(around(1).towards(around(2), 0.2F), 0.625F);
}

void smoothBodies(Entity& entity) {
    const Tick count = entity.span.count();
    entity.motion.resize(count);
    const std::vector<BodyBox> bodies =
        entity.kind == Kind::Vehicle ? wholeBodies(entity.bodies, *entity.chain.front().segment->video) : entity.bodies;
    for (Tick i = 0; i < count; ++i) {
        entity.motion[i].body = smoothedAt(bodies, i);
    }
}

} // namespace

void measureMotion(Entity& entity, const GroundPlane& ground) {
    const Tick count = entity.span.count();
    entity.ground = ground;
    constexpr Tick reach = 3;
    for (Tick i = 0; i < count; ++i) {
        const Tick from = std::max(0, i - reach);
        const Tick to = std::min(count - 1, i + reach);
        Motion& now = entity.motion[i];
        now.size = ground.bodySizeAt(now.body, entity.kind);
        const GroundStep step = ground.between(entity.motion[from].body, entity.motion[to].body);
        const float scale = ticksPerSecond / (now.size * float(std::max(1, to - from)));
        now.vx = step.x * scale;
        now.vy = step.y * scale;
        now.speed = length(now.vx, now.vy);
        if (i > 0) {
            const Motion& before = entity.motion[i - 1];
            // The sine stands in for the small angle. Something that hardly moves has no heading to change.
            const float sine = (before.vy * now.vx - before.vx * now.vy) / (before.speed * now.speed + 1e-6F);
            now.turned = before.turned + sine * exceeds(std::min(before.speed, now.speed), 0.3F);
        }
    }
}

float Entity::speedOver(Tick from, Tick to) const {
    const Motion& a = at(from);
    const Motion& b = at(to);
    const Tick ticks = std::max(1, std::abs(span.nearest(to) - span.nearest(from)));
    return ground.between(a.body, b.body).length() * 2 * ticksPerSecond / ((a.size + b.size) * float(ticks));
}

ProbabilityCode Entity::code(Attribute attribute, Tick tick) const {
    const std::vector<ProbabilityCode>& column = attributes[int(attribute)];
    return column.empty() ? 0 : column[tick - span.first];
}

void Entity::setCode(Attribute attribute, Tick tick, ProbabilityCode code) {
    std::vector<ProbabilityCode>& column = attributes[int(attribute)];
    if (column.empty()) {
        if (code == 0) {
            return;
        }
        column.resize(span.count());
    }
    column[tick - span.first] = code;
}

Entity entityOf(std::vector<Entity::Link> chain) {
    Entity entity;
    entity.span = {chain.front().segment->span.first, chain.back().segment->span.last};
    entity.chain = std::move(chain);
    fillBodies(entity);
    voteOnClass(entity);
    smoothBodies(entity);
    return entity;
}

} // namespace stakeout::vocabulary

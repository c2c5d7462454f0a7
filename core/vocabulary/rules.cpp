#include "vocabulary/rules.h"

#include "vocabulary/features.h"

namespace stakeout::vocabulary {
namespace {

/// In body sizes a second.
constexpr float walkingOff = 0.22F;
/// A fault in a track casts doubt on a U-turn within this time of it.
constexpr Tick uTurnReach = 12;

void describeSpeed(Entity& entity, Tick tick) {
    const Motion& now = entity.at(tick);
    const float moving = exceeds((now.speed + entity.speedOver(tick - 6, tick + 6)) / 2, walkingOff);
    entity.set(Attribute::Stationary, tick, 1 - moving);
    entity.set(Attribute::Moving, tick, moving);
    if (moving >= probabilityFloor) {
        const auto heading = [&](float along, float across) {
            return along > 0 ? moving * exceeds(along, std::abs(across) + 1e-3F) : 0;
        };
        // These four are directions in the picture.
        const float right = (entity.at(tick + 3).body.x - entity.at(tick - 3).body.x) / now.size;
        const float down = (entity.at(tick + 3).body.y - entity.at(tick - 3).body.y) / now.size;
        entity.set(right < 0 ? Attribute::HeadingLeft : Attribute::HeadingRight, tick, heading(std::abs(right), down));
        entity.set(down < 0 ? Attribute::HeadingUp : Attribute::HeadingDown, tick, heading(std::abs(down), right));
    }
    const float before = entity.speedOver(tick - 10, tick);
    const float after = entity.speedOver(tick, tick + 10);
    if (entity.span.widened(-3).contains(tick)) {
        entity.set(Attribute::Starting, tick, (1 - exceeds(before, walkingOff)) * exceeds(after, 1.6F * walkingOff));
        entity.set(Attribute::Stopping, tick, (1 - exceeds(after, walkingOff)) * exceeds(before, 1.6F * walkingOff));
    }
}

void describeTurns(Entity& entity, Tick tick) {
    const auto turnedWithin = [&](Tick reach) {
        return entity.at(tick + reach).turned - entity.at(tick - reach).turned;
    };
    const float quarter = (turnedWithin(10) + turnedWithin(6)) / 2;
    const float around = exceeds(std::abs(turnedWithin(18)) - 1.4F, 1.1F) * exceeds(quarter, 0.8F);
    const float half = std::abs(turnedWithin(18)) > 1.4F ? around : 0;
    entity.set(Attribute::TurningAround, tick, half);
    entity.set(quarter > 0 ? Attribute::TurningLeft : Attribute::TurningRight, tick,
               exceeds(quarter, 0.9F) * (1 - half));
}

float nearestOf(const Excerpt& excerpt, const Entity& entity, Tick tick, Kind kind, const Nearness& nearness) {
    float logOdds = -20;
    for (const Entity* other : excerpt.entitiesAround(kind, tick)) {
        if (other != &entity && other->span.contains(tick)) {
            logOdds = std::max(logOdds, nearness.logOdds(entity.bodyAt(tick), entity.kind, other->bodyAt(tick), kind));
        }
    }
    return sigmoid(logOdds);
}

void describeEnds(const Excerpt& excerpt, Entity& entity, const Nearness& nearness) {
    for (const Instant& end : looseEnds(excerpt, entity)) {
        // Something fast can be last seen a little short of the border.
        const float margin = std::max(0.0F, marginAt(entity, end) - entity.at(end.tick).speed / ticksPerSecond);
        const float real = (1 - end.goesOn()) * exceeds(margin, 0.15F);
        setAtEnd(entity, end.isStart() ? Attribute::Appearing : Attribute::Disappearing, end, real);
        if (entity.kind != Kind::Vehicle) {
            setAtEnd(entity, end.isStart() ? Attribute::AppearingBeside : Attribute::DisappearingBeside, end,
                     real * nearestOf(excerpt, entity, end.tick, Kind::Vehicle, nearness));
        }
    }
}

struct SizeSample {
    Entity* entity;
    double row;
    double logSize;
};

/// How the logarithm of size grows down the picture, from how each entity's own size changes as it moves.
double perspectiveSlope(const std::vector<SizeSample>& samples) {
    double product = 0;
    double square = 0;
    for (const SizeSample& mean : samples) {
        for (const Motion& motion : mean.entity->motion) {
            const double offset = motion.body.bottom() - mean.row;
            product += offset * (std::log(motion.size) - mean.logSize);
            square += offset * offset;
        }
        square += std::exp(2 * mean.logSize);
    }
    return std::max(0.0, product / square);
}

} // namespace

void describeByRules(const Excerpt& excerpt, Entity& entity, const Nearness& nearness) {
    describeEnds(excerpt, entity, nearness);
    for (Tick tick = entity.span.first; tick <= entity.span.last; ++tick) {
        describeSpeed(entity, tick);
        describeTurns(entity, tick);
        const float stationary = probabilityOfCode[entity.code(Attribute::Stationary, tick)];
        if (entity.kind == Kind::Person && stationary > 0) {
            entity.set(Attribute::Gathered, tick,
                       stationary * nearestOf(excerpt, entity, tick, Kind::Person, nearness));
        }
    }
}

void describeSizes(std::vector<Entity>& entities) {
    std::array<std::vector<SizeSample>, kindCount> byKind;
    for (Entity& entity : entities) {
        double rows = 0;
        double logSizes = 0;
        for (const Motion& motion : entity.motion) {
            rows += motion.body.bottom();
            logSizes += std::log(motion.size);
        }
        byKind[int(entity.kind)].push_back({&entity, rows / entity.span.count(), logSizes / entity.span.count()});
    }
    for (std::vector<SizeSample>& samples : byKind) {
        if (samples.empty()) {
            continue;
        }
        const double slope = perspectiveSlope(samples);
        const auto levelled = [&](const SizeSample& sample) { return sample.logSize - slope * sample.row; };
        std::ranges::sort(samples, {}, levelled);
        const double usual = (levelled(samples[samples.size() / 2]) + levelled(samples[(samples.size() - 1) / 2])) / 2;
        for (const SizeSample& sample : samples) {
            const auto excess = float(levelled(sample) - usual);
            if (const ProbabilityCode code = codeOf(exceeds(excess, 0.3F)); code > 0) {
                sample.entity->attributes[int(excess > 0 ? Attribute::Large : Attribute::Small)].assign(
                    sample.entity->span.count(), code);
            }
        }
    }
}

void doubtUnseenUTurns(Entity& entity) {
    constexpr float fadingTicks = 2 * ticksPerSecond;
    for (std::size_t link = 1; link < entity.chain.size() && entity.kind == Kind::Vehicle; ++link) {
        const TickSpan lost{entity.chain[link - 1].segment->span.last, entity.chain[link].segment->span.first};
        const Tick unseen = lost.last - lost.first - 1;
        const float trust = entity.chain[link].probability * std::exp(-float(unseen) / fadingTicks);
        const TickSpan around = lost.widened(uTurnReach).within(entity.span);
        for (Tick tick = around.first; tick <= around.last; ++tick) {
            entity.set(Attribute::TurningAround, tick,
                       trust * probabilityOfCode[entity.code(Attribute::TurningAround, tick)]);
        }
    }
}

void doubtLeapingUTurns(Entity& entity) {
    constexpr float leapSidesPerSecond = 8;
    for (Tick tick = entity.span.first; tick <= entity.span.last && entity.kind == Kind::Vehicle; ++tick) {
        const ProbabilityCode code = entity.code(Attribute::TurningAround, tick);
        if (code == 0) {
            continue;
        }
        const TickSpan around = TickSpan{tick, tick}.widened(uTurnReach).within(entity.span);
        float longestStep = 0;
        for (Tick to = around.first + 1; to <= around.last; ++to) {
            const BodyBox& body = entity.bodyAt(to);
            longestStep = std::max(longestStep, centreDistance(entity.bodyAt(to - 1), body) / body.side());
        }
        entity.set(Attribute::TurningAround, tick,
                   (1 - exceeds(longestStep * ticksPerSecond, leapSidesPerSecond)) * probabilityOfCode[code]);
    }
}

void describeTurning(Entity& entity) {
    for (const Attribute turn : {Attribute::TurningLeft, Attribute::TurningRight, Attribute::TurningAround}) {
        const std::vector<ProbabilityCode>& column = entity.attributes[int(turn)];
        std::vector<ProbabilityCode>& any = entity.attributes[int(Attribute::Turning)];
        any.resize(std::max(any.size(), column.size()));
        std::ranges::transform(column, any, any.begin(), std::ranges::max);
    }
}

} // namespace stakeout::vocabulary

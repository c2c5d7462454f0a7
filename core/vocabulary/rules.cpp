#include "vocabulary/rules.h"

#include "vocabulary/features.h"

namespace stakeout {
namespace {

/// In body sizes a second.
constexpr float walkingOff = 0.22F;

void describeSpeed(Thing& thing, Tick tick) {
    const Motion& now = thing.at(tick);
    const float moving = exceeds((now.speed + thing.speedOver(tick - 6, tick + 6)) / 2, walkingOff);
    thing.set(Attribute::Stationary, tick, 1 - moving);
    thing.set(Attribute::Moving, tick, moving);
    if (moving >= probabilityFloor) {
        const auto heading = [&](float along, float across) {
            return along > 0 ? moving * exceeds(along, std::abs(across) + 1e-3F) : 0;
        };
        const float down = now.vy / foreshortening;
        thing.set(now.vx < 0 ? Attribute::HeadingLeft : Attribute::HeadingRight, tick, heading(std::abs(now.vx), down));
        thing.set(down < 0 ? Attribute::HeadingUp : Attribute::HeadingDown, tick, heading(std::abs(down), now.vx));
    }
    const float before = thing.speedOver(tick - 10, tick);
    const float after = thing.speedOver(tick, tick + 10);
    if (thing.span.widened(-3).contains(tick)) {
        thing.set(Attribute::Starting, tick, (1 - exceeds(before, walkingOff)) * exceeds(after, 1.6F * walkingOff));
        thing.set(Attribute::Stopping, tick, (1 - exceeds(after, walkingOff)) * exceeds(before, 1.6F * walkingOff));
    }
}

void describeTurns(Thing& thing, Tick tick) {
    const auto turnedWithin = [&](Tick reach) { return thing.at(tick + reach).turned - thing.at(tick - reach).turned; };
    const float quarter = (turnedWithin(10) + turnedWithin(6)) / 2;
    const float around = exceeds(std::abs(turnedWithin(18)) - 1.4F, 1.1F) * exceeds(quarter, 0.8F);
    const float half = std::abs(turnedWithin(18)) > 1.4F ? around : 0;
    thing.set(Attribute::TurningAround, tick, half);
    thing.set(quarter > 0 ? Attribute::TurningLeft : Attribute::TurningRight, tick,
              exceeds(quarter, 0.9F) * (1 - half));
}

float nearestOf(const Excerpt& excerpt, const Thing& thing, Tick tick, Kind kind, const Nearness& nearness) {
    float logOdds = -20;
    for (const Thing* other : excerpt.thingsAround(kind, tick)) {
        if (other != &thing && other->span.contains(tick)) {
            logOdds = std::max(logOdds, nearness.logOdds(thing.bodyAt(tick), thing.kind, other->bodyAt(tick), kind));
        }
    }
    return sigmoid(logOdds);
}

void describeEnds(const Excerpt& excerpt, Thing& thing, const Nearness& nearness) {
    for (const Instant& end : looseEnds(excerpt, thing)) {
        // Something fast can be last seen a little short of the border.
        const float margin = std::max(0.0F, marginAt(thing, end) - thing.at(end.tick).speed / ticksPerSecond);
        const float real = (1 - end.goesOn()) * exceeds(margin, 0.15F);
        setAtEnd(thing, end.isStart() ? Attribute::Appearing : Attribute::Disappearing, end, real);
        if (thing.kind != Kind::Vehicle) {
            setAtEnd(thing, end.isStart() ? Attribute::AppearingBeside : Attribute::DisappearingBeside, end,
                     real * nearestOf(excerpt, thing, end.tick, Kind::Vehicle, nearness));
        }
    }
}

struct SizeSample {
    Thing* thing;
    double row;
    double logSize;
};

/// How the logarithm of size grows down the picture, from how each thing's own size changes as it moves.
double perspectiveSlope(const std::vector<SizeSample>& samples) {
    double product = 0;
    double square = 0;
    for (const SizeSample& mean : samples) {
        for (const Motion& motion : mean.thing->motion) {
            const double offset = motion.body.bottom() - mean.row;
            product += offset * (std::log(motion.size) - mean.logSize);
            square += offset * offset;
        }
        square += std::exp(2 * mean.logSize);
    }
    return std::max(0.0, product / square);
}

} // namespace

void describeByRules(const Excerpt& excerpt, Thing& thing, const Nearness& nearness) {
    describeEnds(excerpt, thing, nearness);
    for (Tick tick = thing.span.first; tick <= thing.span.last; ++tick) {
        describeSpeed(thing, tick);
        describeTurns(thing, tick);
        const float stationary = probabilityOfCode[thing.code(Attribute::Stationary, tick)];
        if (thing.kind == Kind::Person && stationary > 0) {
            thing.set(Attribute::Gathered, tick, stationary * nearestOf(excerpt, thing, tick, Kind::Person, nearness));
        }
    }
}

void describeSizes(std::vector<Thing>& things) {
    std::array<std::vector<SizeSample>, kindCount> byKind;
    for (Thing& thing : things) {
        double rows = 0;
        double logSizes = 0;
        for (const Motion& motion : thing.motion) {
            rows += motion.body.bottom();
            logSizes += std::log(motion.size);
        }
        byKind[int(thing.kind)].push_back({&thing, rows / thing.span.count(), logSizes / thing.span.count()});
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
            if (const Code code = codeOf(exceeds(excess, 0.3F)); code > 0) {
                sample.thing->attributes[int(excess > 0 ? Attribute::Large : Attribute::Small)].assign(
                    sample.thing->span.count(), code);
            }
        }
    }
}

void describeTurning(Thing& thing) {
    for (const Attribute turn : {Attribute::TurningLeft, Attribute::TurningRight, Attribute::TurningAround}) {
        const std::vector<Code>& column = thing.attributes[int(turn)];
        std::vector<Code>& any = thing.attributes[int(Attribute::Turning)];
        any.resize(std::max(any.size(), column.size()));
        std::ranges::transform(column, any, any.begin(), std::ranges::max);
    }
}

} // namespace stakeout

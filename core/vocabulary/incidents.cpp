#include "vocabulary/incidents.h"

#include "vocabulary/curve_fit.h"
#include "vocabulary/whole_bodies.h"

namespace stakeout::vocabulary {
namespace {

/// Velocities are compared over up to a second on each side of an instant.
constexpr Tick incidentReach = ticksPerSecond;
constexpr Tick leastIncidentReach = 2;

/// In body sizes and seconds: what is as likely to count as not.
struct IncidentScale {
    float fast;
    float speedChange;
    float sidewaysChange;
};

constexpr IncidentScale onWheels{6.0F, 1.6F, 2.4F};
constexpr IncidentScale onFoot{1.7F, 1.2F, 1.8F};

struct FittedVelocity {
    float x = 0;
    float y = 0;
    float error = 0;

    float speed() const { return length(x, y); }
};

/// A box that the picture's border cuts moves at half its entity's speed.
bool isWhole(const Entity& entity, Tick tick) {
    const Video& video = *entity.chain.front().segment->video;
    const BodyBox& body = entity.bodyAt(tick);
    return !isCutAcross(body, video) && !isCutDown(body, video);
}

TickSpan wholeAround(const Entity& entity, Tick tick) {
    const TickSpan most = TickSpan{tick, tick}.widened(incidentReach).within(entity.span);
    TickSpan span{tick, tick};
    while (span.first > most.first && isWhole(entity, span.first - 1)) {
        --span.first;
    }
    while (span.last < most.last && isWhole(entity, span.last + 1)) {
        ++span.last;
    }
    return span;
}

/// The velocities before and after a tick. Steady motion towards or away from the camera seems to speed up or slow
/// down; dividing each offset by the size at that time, which falls with depth, makes it steady again.
std::pair<FittedVelocity, FittedVelocity> velocitiesAround(const Entity& entity, Tick tick, TickSpan span) {
    std::array<float, 2 * incidentReach + 1> depths{};
    auto xs = depths;
    auto ys = depths;
    for (Tick i = 0; i < span.count(); ++i) {
        depths[i] = 1 / entity.at(span.first + i).size;
    }
    const FittedLine depth = fittedLine(std::span(depths).first(span.count()));
    const BodyBox& origin = entity.at(tick).body;
    for (Tick i = 0; i < span.count(); ++i) {
        const BodyBox& body = entity.bodyAt(span.first + i);
        const float scale = (depth.start + depth.slope * float(i)) * ticksPerSecond;
        // A difference of velocities bears less magnified jitter than a velocity does.
        const GroundStep offset = entity.ground.step(origin, body.x - origin.x, body.y - origin.y, foreshortening);
        xs[i] = offset.x * scale;
        ys[i] = offset.y * scale;
    }
    const auto over = [&](Tick first, Tick last) {
        const FittedLine x = fittedLine(std::span(xs).subspan(first - span.first, last - first + 1));
        const FittedLine y = fittedLine(std::span(ys).subspan(first - span.first, last - first + 1));
        return FittedVelocity{x.slope, y.slope, length(x.slopeError, y.slopeError)};
    };
    return {over(span.first, tick), over(tick, span.last)};
}

/// Joining the wrong two tracks makes a sudden change out of nothing.
float unbrokenOver(const Entity& entity, TickSpan span) {
    const auto begins = [](const Entity::Link& link) { return link.segment->span.first; };
    float probability = 1;
    for (auto link = std::ranges::upper_bound(entity.chain, span.first, {}, begins);
         link != entity.chain.end() && link[-1].segment->span.last < span.last; ++link) {
        probability *= link->probability;
    }
    return probability;
}

void describeChanges(Entity& entity, Tick tick, const IncidentScale& scale) {
    const TickSpan span = wholeAround(entity, tick);
    if (!span.widened(-leastIncidentReach).contains(tick)) {
        return;
    }
    const auto [before, after] = velocitiesAround(entity, tick, span);
    const float faster = std::max(before.speed(), after.speed());
    // Short fits are less sure, and a wrong size is a larger error at a higher speed.
    const float doubt = 0.5F * length(before.error, after.error) + 0.1F * faster +
                        0.1F * float(incidentReach - std::min(tick - span.first, span.last - tick));
    const float sideways = std::abs(before.x * after.y - before.y * after.x) / (faster + 1e-3F);
    const float unbroken = unbrokenOver(entity, span);
    const auto beyond = [&](float change, float half) {
        return unbroken * exceeds(std::max(0.0F, change - doubt), half);
    };
    entity.set(Attribute::SuddenSpeedChange, tick, beyond(std::abs(after.speed() - before.speed()), scale.speedChange));
    entity.set(Attribute::Swerving, tick, beyond(sideways, scale.sidewaysChange));
}

} // namespace

void describeIncidents(Entity& entity) {
    const IncidentScale& scale = entity.kind == Kind::Vehicle ? onWheels : onFoot;
    for (Tick tick = entity.span.first; tick <= entity.span.last; ++tick) {
        if (std::max(entity.at(tick - 3).speed, entity.at(tick + 3).speed) > 0.25F * scale.speedChange) {
            // A box that jumps is fast on one side of the jump only.
            const float lasting = std::min(entity.at(tick - 2).speed, entity.at(tick + 2).speed);
            entity.set(Attribute::Fast, tick, exceeds(lasting, scale.fast));
            describeChanges(entity, tick, scale);
        }
    }
}

} // namespace stakeout::vocabulary

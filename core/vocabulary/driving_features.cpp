#include "vocabulary/continued_path.h"
#include "vocabulary/features.h"

namespace stakeout::vocabulary {
namespace {

constexpr std::array<Tick, 15> pathKnots{-32, -23, -16, -11, -7, -4, -2, 0, 2, 4, 7, 11, 16, 23, 32};

using DrivenPath = std::array<BodyBox, pathKnots.size()>;

bool movesAround(const Entity& entity, Tick tick) {
    return std::max({entity.speedOver(tick - 12, tick), entity.speedOver(tick, tick + 12), entity.at(tick).speed / 3}) >
           0.04F;
}

GroundStep directionOf(const GroundStep& step) {
    const float perLength = 1 / (step.length() + 1e-3F);
    return {step.x * perLength, step.y * perLength};
}

void addPath(FeatureRows& rows, const DrivenPath& path, const GroundPlane& ground) {
    const auto [cosine, sine] = directionOf(ground.between(path[3], path[11]));
    rows.add({cosine, sine, cosine * sine, std::abs(sine), path[7].logAspect()});
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const BodyBox& from = path[i];
        const BodyBox& to = path[i + 1];
        const float perSecond = ticksPerSecond / float(pathKnots[i + 1] - pathKnots[i]);
        const float scale = perSecond / bodySize(from.towards(to, 0.5F), Kind::Vehicle);
        const GroundStep step = ground.between(from, to);
        const float vx = step.x * scale;
        const float vy = step.y * scale;
        const float speed = length(vx, vy);
        const float direction = 1 / (speed + 0.15F);
        rows.add({squashed(speed, 0.25F) - 1, squashed(speed, 2), (vx * cosine + vy * sine) * direction,
                  (vx * sine - vy * cosine) * direction, squashed((to.w - from.w) / (to.w + from.w) * perSecond, 0.1F),
                  squashed((to.h - from.h) / (to.h + from.h) * perSecond, 0.1F)});
    }
}

/// Seen from low down, an ordinary turn doubles back across the picture just as a U-turn does. They differ in their
/// headings once all the foreshortening is undone, and in the shapes that the vehicle shows.
void addHeadings(FeatureRows& rows, const DrivenPath& path, const GroundPlane& ground) {
    constexpr float stretchLimit = 8;
    const auto [cosine, sine] = directionOf(ground.between(path[3], path[11], stretchLimit));
    rows.add(std::log(std::max(ground.slantAt(path[7]), 1 / stretchLimit)) + 1);
    for (std::size_t i = 0; i + 2 < path.size(); i += 2) {
        const GroundStep step = ground.between(path[i], path[i + 2], stretchLimit);
        const float standing = 0.3F * path[i + 1].side() * float(timeOf(pathKnots[i + 2] - pathKnots[i]).count());
        const float perLength = 1 / (step.length() + standing);
        rows.add({(step.x * cosine + step.y * sine) * perLength, (step.x * sine - step.y * cosine) * perLength,
                  std::abs(step.x) * perLength, 2 * path[i + 1].logAspect() - 1});
    }
}

GroundStep stepInBodies(const GroundPlane& ground, const BodyBox& from, const BodyBox& to) {
    const GroundStep step = ground.between(from, to);
    const float perSize = 1 / bodySize(from.towards(to, 0.5F), Kind::Vehicle);
    return {step.x * perSize, step.y * perSize};
}

/// Backing out of a bay is told from driving off by what follows, some ten seconds later.
void addWiderPath(FeatureRows& rows, const Entity& entity, Tick tick, const DrivenPath& path) {
    const auto [cosine, sine] = directionOf(entity.ground.between(path[3], path[11]));
    for (const int direction : {-1, 1}) {
        Tick reached = pathKnots.back();
        BodyBox inner = direction < 0 ? path.front() : path.back();
        for (const Tick reach : {44, 58, 75}) {
            const BodyBox outer = bodyOnPath(entity, tick + direction * reach);
            const GroundStep step =
                direction < 0 ? stepInBodies(entity.ground, outer, inner) : stepInBodies(entity.ground, inner, outer);
            const auto seconds = float(timeOf(reach - reached).count());
            const float perLength = 1 / (step.length() + 0.15F * seconds);
            rows.add({squashed(step.length() / seconds, 0.25F) - 1, (step.x * cosine + step.y * sine) * perLength,
                      (step.y * cosine - step.x * sine) * perLength,
                      squashed(outer.logAspect() - path[7].logAspect(), 0.5F)});
            reached = reach;
            inner = outer;
        }
        // Distance from here adds up over time, and jitter does not.
        for (const Tick reach : {7, 16, 32, 58}) {
            const float distance =
                stepInBodies(entity.ground, path[7], bodyOnPath(entity, tick + direction * reach)).length();
            rows.add({squashed(distance, 0.15F) - 1, squashed(distance, 1.5F) - 1});
        }
    }
}

float jitterAround(const Entity& entity, Tick tick) {
    float jitter = 0;
    for (Tick step = -8; step <= 8; step += 2) {
        const BodyBox between = entity.bodyAt(tick + step - 1).towards(entity.bodyAt(tick + step + 1), 0.5F);
        jitter += 0.6F * centreDistance(entity.bodyAt(tick + step), between);
    }
    return jitter / entity.at(tick).size;
}

} // namespace

void addDrivingRow(FeatureRows& rows, const Entity& entity, Tick tick) {
    DrivenPath path;
    std::ranges::transform(pathKnots, path.begin(), [&](Tick knot) { return bodyOnPath(entity, tick + knot); });
    addPath(rows, path, entity.ground);
    const float turned = entity.at(tick).turned;
    for (const Tick reach : {6, 12, 20, 32}) {
        const float before = turned - entity.at(tick - reach).turned;
        const float after = entity.at(tick + reach).turned - turned;
        rows.add({squashed(before, 2), squashed(after, 2), squashed(std::abs(before + after), 3)});
    }
    rows.add(squashed(jitterAround(entity, tick), 0.15F));
    addHeadings(rows, path, entity.ground);
    addWiderPath(rows, entity, tick, path);
    rows.endRow();
}

std::vector<Instant> addDrivingFeatures(FeatureRows& rows, const Entity& entity) {
    std::vector<Instant> instants;
    for (Tick tick = entity.span.first; tick <= entity.span.last; ++tick) {
        if (isJudged(entity, tick) && movesAround(entity, tick)) {
            addDrivingRow(rows, entity, tick);
            instants.push_back({tick});
        }
    }
    return instants;
}

} // namespace stakeout::vocabulary

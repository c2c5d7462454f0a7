#include "vocabulary/features.h"

namespace stakeout::vocabulary {
namespace {

constexpr std::array<Tick, 15> pathKnots{-32, -23, -16, -11, -7, -4, -2, 0, 2, 4, 7, 11, 16, 23, 32};

/// Beyond its ends a track is taken to go on as it was going, so that no feature says where it ends.
BodyBox bodyOnPath(const Entity& entity, Tick tick) {
    const Motion& nearest = entity.at(tick);
    const float travel = float(timeOf(tick - entity.span.nearest(tick)).count()) * nearest.size;
    BodyBox body = nearest.body;
    body.x += nearest.vx * travel;
    body.y += nearest.vy * travel / foreshortening;
    return body;
}

bool movesAround(const Entity& entity, Tick tick) {
    return std::max({entity.speedOver(tick - 12, tick), entity.speedOver(tick, tick + 12), entity.at(tick).speed / 3}) >
           0.04F;
}

void addPath(FeatureRows& rows, const Entity& entity, Tick tick) {
    std::array<BodyBox, pathKnots.size()> path;
    std::ranges::transform(pathKnots, path.begin(), [&](Tick knot) { return bodyOnPath(entity, tick + knot); });
    const float aheadX = path[11].x - path[3].x;
    const float aheadY = (path[11].y - path[3].y) * foreshortening;
    const float perLength = 1 / (length(aheadX, aheadY) + 1e-3F);
    const float cosine = aheadX * perLength;
    const float sine = aheadY * perLength;
    rows.add({cosine, sine, cosine * sine, std::abs(sine), path[7].logAspect()});
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const BodyBox& from = path[i];
        const BodyBox& to = path[i + 1];
        const float perSecond = ticksPerSecond / float(pathKnots[i + 1] - pathKnots[i]);
        const float scale = perSecond / bodySize(from.towards(to, 0.5F), Kind::Vehicle);
        const float vx = (to.x - from.x) * scale;
        const float vy = (to.y - from.y) * scale * foreshortening;
        const float speed = length(vx, vy);
        const float direction = 1 / (speed + 0.15F);
        rows.add({squashed(speed, 0.25F) - 1, squashed(speed, 2), (vx * cosine + vy * sine) * direction,
                  (vx * sine - vy * cosine) * direction, squashed((to.w - from.w) / (to.w + from.w) * perSecond, 0.1F),
                  squashed((to.h - from.h) / (to.h + from.h) * perSecond, 0.1F)});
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

std::vector<Instant> addDrivingFeatures(FeatureRows& rows, const Entity& entity) {
    std::vector<Instant> instants;
    for (Tick tick = entity.span.first; tick <= entity.span.last; ++tick) {
        if (!isJudged(entity, tick) || !movesAround(entity, tick)) {
            continue;
        }
        addPath(rows, entity, tick);
        const float turned = entity.at(tick).turned;
        for (const Tick reach : {6, 12, 20, 32}) {
            const float before = turned - entity.at(tick - reach).turned;
            const float after = entity.at(tick + reach).turned - turned;
            rows.add({squashed(before, 2), squashed(after, 2), squashed(std::abs(before + after), 3)});
        }
        rows.add(squashed(jitterAround(entity, tick), 0.15F));
        rows.endRow();
        instants.push_back({tick});
    }
    return instants;
}

} // namespace stakeout::vocabulary

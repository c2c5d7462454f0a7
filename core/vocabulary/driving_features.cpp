#include "vocabulary/features.h"

namespace stakeout {
namespace {

constexpr std::array<Tick, 15> pathKnots{-32, -23, -16, -11, -7, -4, -2, 0, 2, 4, 7, 11, 16, 23, 32};

/// Beyond its ends a track is taken to go on as it was going, so that no feature says where it ends.
Body bodyOnPath(const Thing& thing, Tick tick) {
    const Motion& nearest = thing.at(tick);
    const float travel = float(timeOf(tick - thing.span.nearest(tick)).count()) * nearest.size;
    Body body = nearest.body;
    body.x += nearest.vx * travel;
    body.y += nearest.vy * travel / foreshortening;
    return body;
}

bool movesAround(const Thing& thing, Tick tick) {
    return std::max({thing.speedOver(tick - 12, tick), thing.speedOver(tick, tick + 12), thing.at(tick).speed / 3}) >
           0.04F;
}

void addPath(FeatureRows& rows, const Thing& thing, Tick tick) {
    std::array<Body, pathKnots.size()> path;
    std::ranges::transform(pathKnots, path.begin(), [&](Tick knot) { return bodyOnPath(thing, tick + knot); });
    const float aheadX = path[11].x - path[3].x;
    const float aheadY = (path[11].y - path[3].y) * foreshortening;
    const float perLength = 1 / (length(aheadX, aheadY) + 1e-3F);
    const float cosine = aheadX * perLength;
    const float sine = aheadY * perLength;
    rows.add({cosine, sine, cosine * sine, std::abs(sine), path[7].logAspect()});
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Body& from = path[i];
        const Body& to = path[i + 1];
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

float jitterAround(const Thing& thing, Tick tick) {
    float jitter = 0;
    for (Tick step = -8; step <= 8; step += 2) {
        jitter += centreDistance(thing.bodyAt(tick + step), thing.at(tick + step).body);
    }
    return jitter / thing.at(tick).size;
}

} // namespace

std::vector<Instant> addDrivingFeatures(FeatureRows& rows, const Thing& thing) {
    std::vector<Instant> instants;
    for (Tick tick = thing.span.first; tick <= thing.span.last; ++tick) {
        if (!isJudged(thing, tick) || !movesAround(thing, tick)) {
            continue;
        }
        addPath(rows, thing, tick);
        const float turned = thing.at(tick).turned;
        for (const Tick reach : {6, 12, 20, 32}) {
            const float before = turned - thing.at(tick - reach).turned;
            const float after = thing.at(tick + reach).turned - turned;
            rows.add({squashed(before, 2), squashed(after, 2), squashed(std::abs(before + after), 3)});
        }
        rows.add(squashed(jitterAround(thing, tick), 0.15F));
        rows.endRow();
        instants.push_back({tick});
    }
    return instants;
}

} // namespace stakeout

#include "search/motion_relations.h"

namespace stakeout {
namespace {

float sizeOfPair(const Spot& a, const Spot& b) {
    return sharedSize(a.size(), a.run->kind, b.size(), b.run->kind);
}

/// From 0 to 1: how well a step from `from` to `to` passes through a point in a direction.
float passesThrough(const Body& from, const Body& to, const Body& point, float headingX, float headingY, float size) {
    const float dx = to.x - from.x;
    const float dy = to.y - from.y;
    const float reach = 2.5F * size;
    if (std::abs(point.x - from.x - dx / 2) > std::abs(dx) / 2 + reach ||
        std::abs(point.y - from.y - dy / 2) > std::abs(dy) / 2 + reach || dx * headingX + dy * headingY <= 0) {
        return 0;
    }
    const float stride = length(dx, dy) + 1e-3F;
    const float share = std::clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (stride * stride), 0.0F, 1.0F);
    const float miss = centreDistance(from.towards(to, share), point) / size;
    const float agreement = (dx * headingX + dy * headingY) / (stride * (length(headingX, headingY) + 1e-3F));
    return (1 - exceeds(miss, 0.6F)) * (1 - exceeds(1 - agreement, 0.3F));
}

} // namespace

float followsProbability(TrackReader& reader, const Spot& follower, const Spot& leader) {
    const float size = sizeOfPair(follower, leader);
    const float moving = follower.probability(Attribute::Moving) * leader.probability(Attribute::Moving);
    if (moving == 0 || gapBetween(follower.body(), leader.body()) > followingReach * size) {
        return 0;
    }
    const Body& behind = reader.along(follower, follower.tick - 3).value_or(follower).body();
    const Body& ahead = reader.along(follower, follower.tick + 3).value_or(follower).body();
    if ((ahead.x - behind.x) * (leader.body().x - follower.body().x) +
            (ahead.y - behind.y) * (leader.body().y - follower.body().y) <=
        0) {
        return 0;
    }
    float best = 0;
    std::optional<Spot> later = reader.along(leader, leader.tick - 2);
    for (const Tick lag : {6, 10, 14, 18, 23, 29}) {
        const std::optional<Spot> earlier = later ? reader.along(*later, leader.tick - lag) : std::nullopt;
        if (earlier) {
            const float recency = 1 - exceeds(float(lag), 35);
            best = std::max(best, recency * passesThrough(earlier->body(), later->body(), follower.body(),
                                                          ahead.x - behind.x, ahead.y - behind.y, follower.size()));
        }
        later = earlier;
    }
    // Side by side is not following.
    return moving * best * exceeds(centreDistance(follower.body(), leader.body()) / size, 0.5F);
}

float carriesProbability(TrackReader& reader, const Spot& carrier, const Spot& load) {
    const auto held = [](const Spot& by, const Spot& what) {
        const float gap = gapBetween(by.body(), what.body()) / sizeOfPair(by, what);
        const float toSide = std::abs(by.body().x - what.body().x) / by.size();
        return gap > carryingReach ? 0 : (1 - exceeds(gap, 0.12F)) * (1 - exceeds(toSide, 0.55F));
    };
    float probability = held(carrier, load);
    if (probability == 0) {
        return 0;
    }
    for (const Tick step : {-4, 4}) {
        const std::optional<Spot> by = reader.along(carrier, carrier.tick + step);
        const std::optional<Spot> what = reader.along(load, load.tick + step);
        probability *= by && what ? std::sqrt(held(*by, *what)) : 0.95F;
    }
    const float lift = std::max(0.0F, carrier.body().bottom() - load.body().bottom()) / carrier.size();
    const float together = carrier.probability(Attribute::Moving) * load.probability(Attribute::Moving);
    const float leftBehind = carrier.probability(Attribute::Moving) * load.probability(Attribute::Stationary);
    return probability * std::max(together, exceeds(lift, 0.1F) * (1 - leftBehind));
}

} // namespace stakeout

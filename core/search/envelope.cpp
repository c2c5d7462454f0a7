#include "search/envelope.h"

namespace stakeout::search {
namespace {

BodyBox boxAround(const BodyBox& a, const BodyBox& b) {
    const float left = std::min(a.x - a.w / 2, b.x - b.w / 2);
    const float right = std::max(a.x + a.w / 2, b.x + b.w / 2);
    const float top = std::min(a.y - a.h / 2, b.y - b.h / 2);
    const float bottom = std::max(a.bottom(), b.bottom());
    return {(left + right) / 2, (top + bottom) / 2, right - left, bottom - top};
}

float farthestCorners(const BodyBox& a, const BodyBox& b) {
    return length(std::abs(a.x - b.x) + (a.w + b.w) / 2, std::abs(a.y - b.y) + (a.h + b.h) / 2);
}

} // namespace

Envelope Envelope::measured(const index::Observation& inRun, TickSpan ticks) {
    const auto at = [&](Tick tick) {
        const index::Observation observation{inRun.chunk, inRun.run, tick};
        const BodyBox& body = observation.body();
        const float size = observation.size();
        return Envelope{ticks, body, size, inRun.run->kind, size, {body.x, body.y}, {body.x, body.bottom()}};
    };
    Envelope envelope = at(ticks.first);
    for (Tick tick = ticks.first + 1; tick <= ticks.last && inRun.run->step > 0; ++tick) {
        envelope = envelope.joined(at(tick));
    }
    return envelope;
}

Envelope Envelope::joined(const Envelope& other) const {
    return {span.joined(other.span),
            boxAround(hull, other.hull),
            std::max(largestSize, other.largestSize),
            kind,
            std::min(smallestSize, other.smallestSize),
            boxAround(centres, other.centres),
            boxAround(feet, other.feet)};
}

float maxDistanceBetween(const Envelope& a, const Envelope& b) {
    return std::max(farthestCorners(a.centres, b.centres), farthestCorners(a.feet, b.feet)) /
           vocabulary::sharedSize(a.smallestSize, a.kind, b.smallestSize, b.kind);
}

} // namespace stakeout::search

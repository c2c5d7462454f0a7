#include "search/envelope.h"

namespace stakeout::search {
namespace {

struct Range {
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();

    void include(float low, float high) {
        least = std::min(least, low);
        most = std::max(most, high);
    }
    void include(float value) { include(value, value); }
};

BodyBox boxOf(Range across, Range down) {
    return {(across.least + across.most) / 2, (down.least + down.most) / 2, across.most - across.least,
            down.most - down.least};
}

BodyBox boxAround(const BodyBox& a, const BodyBox& b) {
    const float left = std::min(a.x - a.w / 2, b.x - b.w / 2);
    const float right = std::max(a.x + a.w / 2, b.x + b.w / 2);
    const float top = std::min(a.y - a.h / 2, b.y - b.h / 2);
    const float bottom = std::max(a.bottom(), b.bottom());
    return boxOf({left, right}, {top, bottom});
}

float farthestCorners(const BodyBox& a, const BodyBox& b) {
    return length(std::abs(a.x - b.x) + (a.w + b.w) / 2, std::abs(a.y - b.y) + (a.h + b.h) / 2);
}

} // namespace

Envelope Envelope::measured(const index::Observation& inRun, TickSpan ticks) {
    const index::Run& run = *inRun.run;
    const BodyBox* bodies = inRun.chunk->bodies();
    Range across;
    Range down;
    Range centresAcross;
    Range centresDown;
    Range feetDown;
    Range sizes;
    for (const BodyBox& body : std::span(bodies + run.sampleAt(ticks.first), bodies + run.sampleAt(ticks.last) + 1)) {
        across.include(body.x - body.w / 2, body.x + body.w / 2);
        down.include(body.y - body.h / 2, body.bottom());
        centresAcross.include(body.x);
        centresDown.include(body.y);
        feetDown.include(body.bottom());
        sizes.include(bodySize(body, run.kind));
    }
    return {ticks,
            boxOf(across, down),
            sizes.most,
            run.kind,
            sizes.least,
            boxOf(centresAcross, centresDown),
            boxOf(centresAcross, feetDown)};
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

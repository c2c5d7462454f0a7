#include "vocabulary/thing.h"

namespace stakeout {
namespace {

void fillBodies(Thing& thing) {
    thing.bodies.reserve(thing.span.count());
    for (const Thing::Link& link : thing.chain) {
        const Tick missing = link.piece->span.first - thing.span.first - Tick(thing.bodies.size());
        for (Tick left = missing; left > 0; --left) {
            thing.bodies.push_back(thing.bodies.back().towards(link.piece->bodies.front(), 1 / float(left + 1)));
        }
        thing.bodies.insert(thing.bodies.end(), link.piece->bodies.begin(), link.piece->bodies.end());
    }
}

/// False tracks are short and score low. A detector that is unsure of a thing may also have its class wrong.
void voteOnClass(Thing& thing) {
    float seen = 0;
    float confidence = 0;
    std::array<float, kindCount> votes{};
    for (const Thing::Link& link : thing.chain) {
        const auto ticks = float(link.piece->span.count());
        seen += ticks;
        confidence += ticks * link.piece->confidence;
        for (int kind = 0; kind < kindCount; ++kind) {
            votes[kind] += ticks * link.piece->kinds[kind];
        }
    }
    confidence /= seen;
    thing.kind = Kind(std::ranges::max_element(votes) - votes.begin());
    thing.real = sigmoid(10 * (confidence - 0.42F) + std::log(std::min(seen, 100.0F) / 10));
    const float doubt = 0.2F * (1 - confidence) / float(thing.chain.size());
    for (int kind = 0; kind < kindCount; ++kind) {
        thing.kindProbabilities[kind] = thing.real * ((1 - doubt) * votes[kind] / seen + doubt / kindCount);
    }
}

/// A binomial window that narrows at the ends, so that they are not pulled inwards.
Body smoothedAt(const std::vector<Body>& bodies, int index) {
    const int reach = std::min({2, index, int(bodies.size()) - 1 - index});
    const auto around = [&](int step) { return bodies[index - step].towards(bodies[index + step], 0.5F); };
    if (reach < 2) {
        return bodies[index].towards(around(reach), 0.5F);
    }
    return bodies[index].towards(around(1).towards(around(2), 0.2F), 0.625F);
}

void measureMotion(Thing& thing) {
    const Tick count = thing.span.count();
    thing.motion.resize(count);
    for (Tick i = 0; i < count; ++i) {
        thing.motion[i].body = smoothedAt(thing.bodies, i);
        thing.motion[i].size = bodySize(thing.motion[i].body, thing.kind);
    }
    constexpr Tick reach = 3;
    for (Tick i = 0; i < count; ++i) {
        const Tick from = std::max(0, i - reach);
        const Tick to = std::min(count - 1, i + reach);
        Motion& now = thing.motion[i];
        const float scale = ticksPerSecond / (now.size * float(std::max(1, to - from)));
        now.vx = (thing.motion[to].body.x - thing.motion[from].body.x) * scale;
        now.vy = (thing.motion[to].body.y - thing.motion[from].body.y) * scale * foreshortening;
        now.speed = length(now.vx, now.vy);
        if (i > 0) {
            const Motion& before = thing.motion[i - 1];
            // The sine stands in for the small angle. Something that hardly moves has no heading to change.
            const float sine = (before.vy * now.vx - before.vx * now.vy) / (before.speed * now.speed + 1e-6F);
            now.turned = before.turned + sine * exceeds(std::min(before.speed, now.speed), 0.3F);
        }
    }
}

} // namespace

float Thing::speedOver(Tick from, Tick to) const {
    const Motion& a = at(from);
    const Motion& b = at(to);
    const Tick ticks = std::max(1, std::abs(span.nearest(to) - span.nearest(from)));
    return length(a.body.x - b.body.x, (a.body.y - b.body.y) * foreshortening) * 2 * ticksPerSecond /
           ((a.size + b.size) * float(ticks));
}

Code Thing::code(Attribute attribute, Tick tick) const {
    const std::vector<Code>& column = attributes[int(attribute)];
    return column.empty() ? 0 : column[tick - span.first];
}

void Thing::setCode(Attribute attribute, Tick tick, Code code) {
    std::vector<Code>& column = attributes[int(attribute)];
    if (column.empty()) {
        if (code == 0) {
            return;
        }
        column.resize(span.count());
    }
    column[tick - span.first] = code;
}

Thing thingOf(std::vector<Thing::Link> chain) {
    Thing thing;
    thing.span = {chain.front().piece->span.first, chain.back().piece->span.last};
    thing.chain = std::move(chain);
    fillBodies(thing);
    voteOnClass(thing);
    measureMotion(thing);
    return thing;
}

} // namespace stakeout

#pragma once

#include "index/stretch.h"
#include "vocabulary/near.h"

namespace stakeout {

/// A lower bound on a cost, in half the space.
class LeastCost {
public:
    Cost cost() const { return m_halved == none ? impossible : 2 * Cost(m_halved); }
    void lowerTo(Cost cost) {
        if (cost < impossible) {
            m_halved = std::uint16_t(std::min({Cost(m_halved), cost / 2, Cost(none - 1)}));
        }
    }

private:
    static constexpr std::uint16_t none = 0xffff;
    std::uint16_t m_halved = none;
};

/// How well a stretch can satisfy one term.
struct TermSummary {
    static constexpr int depth = 4;
    /// At no instant does the best thing, the second best and so on cost less.
    std::array<LeastCost, depth> best;
    /// At how many instants of things it is more likely than not.
    std::uint32_t likely = 0;
};

/// What lets a search skip a stretch without reading it.
struct Summary {
    static constexpr int classAlone = attributeCount;

    /// For each kind, its class probability together with each attribute, and then alone.
    std::array<std::array<TermSummary, attributeCount + 1>, kindCount> terms;
    /// Two things' class probabilities together with `near`.
    std::array<std::array<LeastCost, kindCount>, kindCount> nearest;
    /// The longest that anything which may be of each kind stays, from an instant of the stretch.
    std::array<std::uint16_t, kindCount> longestStay{};
    /// A sample of pairs at the same instant, and how many of them are near.
    std::uint32_t pairs = 0;
    std::uint32_t nearPairs = 0;
};

Summary summarise(const StretchContents& contents, const Nearness& nearness);
/// For a label or a narrower class, without the probability of any kind.
TermSummary summarise(const Shape& shape, const std::vector<Code>& column);

/// No instants of two runs are nearer than this.
inline Cost leastNearCost(const Run& a, const Run& b, const Nearness& nearness) {
    const float gap = gapBetween(a.hull, b.hull) / sharedSize(a.largestSize, a.kind, b.largestSize, b.kind);
    return costOfCode[codeOfLogOdds(nearness.model(a.kind, b.kind).mostLogOdds(gap))];
}

inline Cost nearCost(const Body& a, Kind kindA, const Body& b, Kind kindB, const Nearness& nearness) {
    return costOfCode[codeOfLogOdds(nearness.logOdds(a, kindA, b, kindB))];
}

} // namespace stakeout

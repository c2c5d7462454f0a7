#pragma once

#include "index/contacts.h"

namespace stakeout::index {

/// A lower bound on a cost, rounded down to fit 16 bits.
class CostBound {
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

/// How well a chunk can satisfy one term.
struct TermSummary {
    static constexpr int depth = 4;
    /// At no instant does the best entity, the second best and so on cost less.
    std::array<CostBound, depth> best;
    /// Nor does the term cost less without the class.
    CostBound alone;
    std::uint16_t padding = 0;
    /// At how many instants of entities it is more likely than not.
    std::uint32_t likely = 0;
};

/// How well two entities of a chunk can satisfy a relation at one instant.
struct RelationSummary {
    struct OfKinds {
        CostBound withClasses;
        CostBound alone;
    };

    /// 0 if the chunk has no Contacts for it. Nothing is then known.
    std::uint16_t hasContacts = 0;
    /// By the kinds that it goes from and to.
    std::array<std::array<OfKinds, kindCount>, kindCount> best;
};

/// A chunk's zone map: bounds that let a search skip it without reading it.
struct Summary {
    static constexpr int classAlone = vocabulary::attributeCount;

    /// For each kind, its class probability together with each attribute, and then alone.
    std::array<std::array<TermSummary, vocabulary::attributeCount + 1>, kindCount> terms;
    std::array<RelationSummary, vocabulary::relationCount> relations;
    /// The longest that anything which may be of each kind stays, from an instant of the chunk.
    std::array<std::uint16_t, kindCount> longestStay{};
    std::uint16_t padding = 0;
    /// The pairs of runs that share a block, and how many of them come near.
    std::uint32_t pairs = 0;
    std::uint32_t nearPairs = 0;
};

Summary summarise(const ChunkContents& contents, const ContactsByRelation& contacts);
/// For a label or a narrower class, without the probability of any kind.
TermSummary summarise(const ChunkLayout& layout, const std::vector<ProbabilityCode>& column);

inline Cost nearCost(const BodyBox& a, Kind kindA, const BodyBox& b, Kind kindB, const vocabulary::Nearness& nearness) {
    return costOfCode[codeOfLogOdds(nearness.logOdds(a, kindA, b, kindB))];
}

} // namespace stakeout::index

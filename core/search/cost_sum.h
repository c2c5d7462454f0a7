#pragma once

#include "scene/probability.h"
#include "scene/return.h"

namespace stakeout::search {

/// By how much a cost exceeds another, if at all.
inline Cost excessOver(Cost base, Cost cost) {
    return cost == impossible ? impossible : std::max(0, cost - base);
}

inline Cost costOfComplement(Cost cost) {
    return cost == impossible ? 0 : costOf(1 - probabilityOf(cost));
}

/// One factor of the score.
struct Term {
    QString name;
    NodeId node;
    NodeId other;
    /// A higher cost than this counts as a probability of zero.
    Cost maxCost = impossible - 1;
    /// What a probability of zero costs. It is finite only when explaining a miss.
    Cost costOfZero = impossible;

    Cost thresholded(Cost cost) const { return cost > maxCost ? costOfZero : cost; }
};

/// Adds up the costs of factors. Callers stop once it is past its limit, so a total over the limit is a lower bound.
struct CostSum {
    Cost limit = impossible - 1;
    Cost total = 0;
    /// If set, each factor is also listed here.
    std::vector<Factor>* factors = nullptr;

    bool add(const Term& term, Cost cost) {
        if (factors != nullptr) {
            list(term, cost);
        }
        total = plus(total, term.thresholded(cost));
        return total <= limit;
    }
    /// It is not inline, so that add() can be.
    void list(const Term& term, Cost cost) const;
};

} // namespace stakeout::search

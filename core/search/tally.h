#pragma once

#include "scene/return.h"
#include "vocabulary/probability.h"

namespace stakeout {

/// One factor of the score.
struct Term {
    QString name;
    NodeId node;
    NodeId other;
    /// A higher cost than this counts as a probability of zero...
    Cost worst = impossible - 1;
    /// ...which costs this. It is finite only when explaining a miss.
    Cost zero = impossible;

    Cost admit(Cost cost) const { return cost > worst ? zero : cost; }
};

/// Adds up factors. Once past its limit, the total is only a lower bound, and there is no point in going on.
struct Tally {
    Cost limit = impossible - 1;
    Cost total = 0;
    std::vector<Factor>* factors = nullptr;

    bool add(const Term& term, Cost cost) {
        if (factors != nullptr) {
            factors->push_back({term.name, term.node, term.other, probabilityOf(cost)});
        }
        total = plus(total, term.admit(cost));
        return total <= limit;
    }
};

} // namespace stakeout

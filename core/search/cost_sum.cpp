#include "search/cost_sum.h"

namespace stakeout::search {

[[gnu::noinline]] void CostSum::list(const Term& term, Cost cost) const {
    factors->push_back({term.name, term.node, term.other, probabilityOf(cost)});
}

} // namespace stakeout::search

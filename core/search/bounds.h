#pragma once

#include "search/compiled_query.h"

namespace stakeout {

/// Lower bounds on the cost of the groundings whose subject lies in a chunk, from the index's summaries alone.
/// A chunk is read only when its bound could beat the returns found so far.
class StretchBounds {
public:
    StretchBounds(const CompiledQuery& compiled, const Catalogue& catalogue);

    Cost ofStretch(int stretch) const;
    /// Of one node's own factors, in any such grounding.
    Cost ofNode(int node, int stretch) const;

private:
    /// An all-different constraint: nodes of one kind at one instant, and a term that they all ask for. Together, n of
    /// them cost at least as much as the chunk's best, second best and so on to its n-th best entity.
    struct DistinctGroup {
        std::vector<int> nodes;
        ColumnId term = Summary::classAlone;
    };

    void findDistinctGroups();
    /// The least of `costIn(entry)` over the chunks that the node can lie in.
    template <typename CostIn>
    Cost minOverReach(int node, int stretch, const CostIn& costIn) const;
    Cost groupBound(const DistinctGroup& group, const StretchEntry& entry) const;
    Cost nodeBound(const CompiledNode& node, const StretchEntry& entry) const;

    const CompiledQuery& m_compiled;
    const Catalogue& m_catalogue;
    std::vector<DistinctGroup> m_groups;
};

} // namespace stakeout

#pragma once

#include "search/matching_graph.h"
#include "search/suppression.h"

namespace stakeout::search {

/// Lower bounds on the groundings of a subtree that have an outsider: an entity that a given return does not show. Only
/// those escape suppression by it. Without these bounds, search would try every order of a meeting's members at every
/// tick. They come from the matching graph's dynamic programme, taken a run at a time and memoised.
class OutsiderBounds {
public:
    /// Forgets what it knew. The graph and the coverages that are passed in must last until the next reset.
    void reset(MatchingGraph& graph);

    /// Of a node's subtree, at any tick of its table.
    Cost ofSubtree(const Coverage& coverage, int node, const RunCosts& table);
    /// Of a child's subtree and the edge to it, at any tick of the parent's table.
    Cost ofChild(const Coverage& coverage, int child, const RunCosts& parent);

private:
    using Key = std::pair<const Coverage*, const ChildOptions*>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return qHashMulti(0, key.first, key.second); }
    };

    MatchingGraph* m_graph = nullptr;
    std::unordered_map<Key, Cost, KeyHash> m_ofChild;
};

} // namespace stakeout::search

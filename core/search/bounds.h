#pragma once

#include "search/compiled_query.h"

namespace stakeout::search {

/// Lower bounds on the cost of the groundings whose subject lies in a chunk, from the index's summaries alone.
/// A chunk is read only when its bound could beat the returns found so far.
class ChunkBounds {
public:
    ChunkBounds(const CompiledQuery& compiled, const index::Catalogue& catalogue);

    Cost ofChunk(int chunk) const;
    /// Of one node's own factors, in any such grounding.
    Cost ofNode(int node, int chunk) const;
    Cost ofNodeInRecording(int node, int recording) const;

private:
    /// An all-different constraint: nodes of one kind at one instant, and a term that they all ask for. Together, n of
    /// them cost at least as much as the chunk's best, second best and so on to its n-th best entity.
    struct DistinctGroup {
        std::vector<int> nodes;
        index::ColumnId term = index::Summary::classAlone;
    };

    void findDistinctGroups();
    /// The least of `costIn(entry)` over the chunks that the node can lie in.
    template <typename CostIn>
    Cost minOverReach(int node, int chunk, const CostIn& costIn) const;
    Cost groupBound(const DistinctGroup& group, const index::ChunkEntry& entry) const;
    /// Of a relation between two entities at one instant: alone, or with their classes.
    Cost relationBound(const CompiledEdge& edge, query::Relation relation,
                       index::CostBound index::RelationSummary::OfKinds::* part, int chunk) const;
    Cost nodeBound(int position, const index::ChunkEntry& entry) const;
    bool paysForClass(int node) const { return (m_classPayers & only(node)) != 0; }

    const CompiledQuery& m_compiled;
    const index::Catalogue& m_catalogue;
    NodeSet m_classPayers;
    std::vector<DistinctGroup> m_groups;
};

} // namespace stakeout::search

#pragma once

#include "search/plan.h"

namespace stakeout::search {

/// Lower bounds on the groundings whose subject lies in a chunk, from the rosters of the chunks in reach. It solves a
/// relaxation of the query in which a node takes a whole entity slice, at the least that each factor costs there: by
/// dynamic programming on the tree, and then by branch and bound. So unlike ChunkBounds, it knows that one entity must
/// meet all that is asked of it, and that others must differ. It reads nothing, and is for one thread.
class RosterBounds {
public:
    RosterBounds(const CompiledQuery& compiled, const SearchPlan& plan, const index::Catalogue& catalogue);

    /// No higher than `ceiling`, which saves work. 0 if a chunk in reach has no roster.
    Cost ofChunk(int chunk, Cost ceiling);
    /// The same for each of its slices as the subject. Empty if a chunk in reach has no roster.
    std::vector<Cost> ofSlices(int chunk, Cost ceiling);

private:
    static constexpr Cost unknown = -1;

    /// A slice that could ground a node.
    struct Member {
        const index::ChunkEntry* chunk = nullptr;
        const index::RosterEntry* entry = nullptr;
        std::uint32_t slice = 0;
        /// The entry's filter of tracklets, at hand for areUnrelated().
        std::uint64_t tracklets = 0;
        /// Its ticks that are in the node's reach.
        TickSpan span;
        /// Whether the recording's end may have cut it short.
        bool isAtEnd = false;
        Cost own = 0;
        Cost subtree = unknown;
    };
    struct NodeState {
        /// By rising cost of their own.
        std::vector<Member> members;
        /// For each member of its parent, the best of the edge and the subtree.
        std::vector<Cost> bestByParent;
        /// The bound with each member that may be tried, and the one that is.
        std::vector<std::pair<Cost, int>> choices;
        int chosen = 0;
    };

    /// Lists every node's members that cost less than the ceiling. False if too little is known.
    bool start(int chunk, Cost ceiling);
    bool listMembers(int node, const index::ChunkEntry& subjects);
    Cost ownCost(int node, const Member& member) const;
    /// A quick test, which rules out most pairs before pairCost() does.
    static bool areUnrelated(const NodePair& nodePair, const Member& a, const Member& b);
    static bool mayBeOneEntity(const Member& a, const Member& b);
    Cost pairCost(int a, const Member& memberA, int b, const Member& memberB) const;
    Cost edgeCost(const CompiledEdge& edge, const Member& from, const Member& to) const;
    Cost subtreeCost(int node, int member);
    Cost bestOfChild(int child, int parentMember);
    bool isUnrelatedToAnyChosen(int depth, const Member& member) const;
    /// The bound with a member chosen at some depth, given the bound before. It may stop early past the incumbent.
    Cost boundWith(int depth, int member, Cost bound);
    void descend(int depth, Cost bound);

    const CompiledQuery& m_compiled;
    const SearchPlan& m_plan;
    const index::Catalogue& m_catalogue;
    NodeSet m_classPayers;
    /// By node. For an entity's first and last nodes it has the other of the two, and for the rest -1.
    std::vector<int> m_otherEnds;
    std::vector<NodeState> m_nodes;
    /// The least of the ceiling, the whole assignments, and the branches that were left for lack of steps.
    Cost m_best = impossible;
    int m_stepsLeft = 0;
};

} // namespace stakeout::search

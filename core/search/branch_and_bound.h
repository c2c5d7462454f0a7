#pragma once

#include "search/matching_graph.h"

namespace stakeout::search {

struct ScoredGrounding {
    /// Over the threshold, it is only a lower bound, and there is no grounding.
    Cost cost = impossible;
    Grounding grounding;
};

/// Finds the best grounding of the full graph for one observation of its subject, by depth-first branch and bound.
///
/// Nodes are assigned in the plan's order. The bound of a partial grounding is the exact cost of the assigned nodes and
/// of all constraints among them, plus the matching graph's cost for the subtrees that are still open. Invariant: the
/// bound never falls on the way down, and at a leaf it is the grounding's cost.
///
/// Three standard techniques prune the search further, and none changes its result:
/// - conflict-directed backjumping: see ConflictSet and descend();
/// - nogood learning: see descendAndLearn();
/// - symmetry breaking: see SearchPlan::Step::symmetricNode.
class BranchAndBound {
public:
    /// Called every few hundred microseconds, with the best grounding so far if there is one.
    using Heartbeat = std::function<void(const ScoredGrounding&)>;
    BranchAndBound(const Scorer& scorer, const SearchPlan& plan, Heartbeat heartbeat);

    /// Of equally good groundings it takes the earliest, node by node in the plan's order.
    ScoredGrounding best(const RunCosts& subject, Tick tick, Cost threshold);
    /// The paper's way: the best grounding of the tree alone, rescored on the full graph.
    ScoredGrounding bestOfTree(const RunCosts& subject, Tick tick);

private:
    /// One value for a node.
    struct Choice {
        /// Of the partial grounding with this choice added.
        Cost bound = 0;
        index::Observation observation;
        const RunCosts* table = nullptr;

        bool operator<(const Choice& other) const {
            return bound != other.bound ? bound < other.bound : observation.precedes(other.observation);
        }
    };

    /// A set of nodes, with a bit for each.
    using NodeSet = std::uint32_t;
    static_assert(query::maxQueryNodes <= 32);
    static constexpr NodeSet allNodes = ~0U;
    static NodeSet only(int node) { return 1U << node; }

    /// The assigned nodes that caused a failure. Changing any other node cannot mend it, except by costing less.
    struct ConflictSet {
        /// Those for which any other observation might.
        NodeSet byTick = 0;
        /// Those for which only an observation of another run might, as with a conflict of identity.
        NodeSet byRun = 0;

        ConflictSet operator|(ConflictSet other) const { return {byTick | other.byTick, byRun | other.byRun}; }
    };

    /// The state of one depth of the search, which assigns one node.
    struct Level {
        /// The nodes that are assigned before this one.
        NodeSet assigned = 0;
        /// The same without its parent: those whose constraints the tree leaves out.
        std::vector<int> nonTreeNodes;
        /// By rising bound. None is over the limit.
        std::vector<Choice> choices;
        /// The nodes that decide which choices there are, and what they cost.
        ConflictSet conflicts;
    };

    void start(const RunCosts& subject, Tick tick, Cost threshold);
    /// Lists the choices at a depth, given the nodes before it or, for the tree alone, given its parent.
    Level& expand(int depth, Cost bound);
    /// Adds the ticks of one run. `base` is the bound without this node's subtree.
    void addChoices(int depth, const ChildOption& option, TickSpan window, Cost base,
                    std::span<const int> nonTreeNodes);
    /// Tries every way to assign the nodes from `depth` on. Returns why no better grounding was found.
    ConflictSet descend(int depth, Cost bound);
    ConflictSet descendAndLearn(int depth, const Choice& choice);
    /// Whether the current grounding, down to `depth`, loses a tie with the best one.
    bool losesTie(int depth) const;
    /// Whether a bound is over the limit. If so, it is recorded in m_minPruned.
    bool prune(Cost bound);
    Cost fullCost(const Grounding& grounding) const;

    const Scorer& m_scorer;
    const SearchPlan& m_plan;
    Heartbeat m_heartbeat;
    std::uint32_t m_descents = 0;
    /// Both by node.
    Grounding m_current;
    std::vector<const RunCosts*> m_tables;
    std::vector<Level> m_levels;
    bool m_treeOnly = false;
    /// The incumbent, and its cost. Until there is one, the limit is the threshold.
    Grounding m_best;
    Cost m_limit = 0;
    /// The least bound that has been pruned. If nothing is found, no grounding costs less.
    Cost m_minPruned = impossible;
};

} // namespace stakeout::search

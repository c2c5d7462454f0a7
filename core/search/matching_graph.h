#pragma once

#include "search/plan.h"
#include "search/scorer.h"

#include <memory_resource>

namespace stakeout::search {

struct RunCosts;

/// A run that could ground a child node, given its parent's run.
struct ChildOption {
    /// A lower bound on the edge from the parent plus the child's subtree, at any ticks of the two runs.
    Cost bound = 0;
    Cost identityCost = 0;
    const RunCosts* table = nullptr;
};

struct ChildOptions {
    /// By rising bound.
    std::span<const ChildOption> options;
    /// The least bound of the options that were pruned for being over the budget.
    Cost prunedBound = impossible;
    /// For each of the parent's ticks, the cost of the best option.
    Cost* best = nullptr;

    Cost bound() const { return options.empty() ? prunedBound : options.front().bound; }
};

/// The dynamic programme's table for one node at one run.
/// Invariant: a cost within the node's budget is exact, and any other is a lower bound.
struct RunCosts {
    static constexpr Cost unknown = -1;

    /// Any observation of the run.
    index::Observation first;
    /// The ticks of the run that a grounding can use.
    TickSpan span;
    /// Lower bounds over those ticks: of the node's own factors, and of its whole subtree.
    Cost ownBound = unknown;
    Cost bound = unknown;
    /// For each tick, the cost of the best grounding of the node's subtree. Null if none is within the threshold.
    Cost* costs = nullptr;
    /// For each tick, the extra cost that BranchAndBound has learned the full graph to have, whatever the earlier
    /// nodes.
    Cost* learnedPenalties = nullptr;
    /// One for each of the node's children in the tree.
    ChildOptions* children = nullptr;

    index::Observation observationAt(Tick tick) const { return {first.chunk, first.run, tick}; }
    Cost& learnedPenaltyAt(Tick tick) const { return learnedPenalties[tick - span.first]; }
    Cost costAt(Tick tick) const { return costs[tick - span.first]; }
};

/// How many instants of each node were looked at, and how many had a subtree within the threshold.
struct MatchCounts {
    std::array<std::int64_t, query::maxQueryNodes> considered{};
    std::array<std::int64_t, query::maxQueryNodes> kept{};
    std::int64_t fullGraphChecks = 0;
};

/// The paper's matching graph, for the subjects of one chunk, and min-sum dynamic programming over the spanning tree:
///
///     cost(node, observation) = the node's own factors
///                               + for each child, the minimum over its observations of (edge + cost(child, that one))
///
/// The tree leaves out the other edges, durations and most of the rule that entities differ. No cost is negative, so
/// the result is a lower bound for the full graph. The table is filled lazily from the root and memoised, a run at a
/// time, so pairs that cannot matter are never looked at.
class MatchingGraph {
public:
    /// `nodeBounds` bounds each node's own factors. `subjects` is the span in which the subject may lie.
    MatchingGraph(const Scorer& scorer, const SearchPlan& plan, int recording, TickSpan subjects,
                  std::span<const Cost> nodeBounds, Cost threshold, MatchCounts& counts, const Progress& progress);

    /// The table for a node at an observation's run.
    const RunCosts& solve(int node, const index::Observation& inRun);

private:
    struct NodeState {
        /// The ticks at which it can lie, given those of the subject.
        TickSpan reach;
        int firstChunk = 0;
        /// For each chunk in reach, an entry for each run. Null until used.
        RunCosts** byChunk = nullptr;
        /// Lower bounds from the summaries: of all its descendants together, and of its own factors.
        Cost descendantsBound = 0;
        Cost ownBound = 0;
        /// The most that its subtree may cost: the threshold, less the bounds of all other nodes.
        Cost budget = 0;
    };

    template <typename Value>
    Value* allocate(std::size_t count);
    RunCosts& tableOf(int node, const index::Observation& inRun);
    /// The runs that could ground `child` for no more than `budget`.
    ChildOptions findOptions(int node, const RunCosts& parent, int child, Cost budget);
    Cost bestOption(int node, const index::Observation& observation, int child, const ChildOptions& options) const;
    Cost solveTick(int node, RunCosts& table, Tick tick, Cost optionsBound);

    const Scorer& m_scorer;
    const SearchPlan& m_plan;
    MatchCounts& m_counts;
    const Progress& m_progress;
    std::pmr::monotonic_buffer_resource m_memory{1 << 15};
    std::array<NodeState, query::maxQueryNodes> m_nodes;
    /// A stack, shared by the nested calls of findOptions.
    std::vector<ChildOption> m_found;
};

} // namespace stakeout::search

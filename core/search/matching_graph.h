#pragma once

#include "search/plan.h"
#include "search/run_tree.h"
#include "search/scorer.h"

#include <memory>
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
    /// Whether they are listed below. Where there are too many, an OptionStream finds them when they are needed.
    bool isListed = true;
    /// The least bound of the options that are not listed, as those over the budget never are.
    Cost prunedBound = impossible;
    /// By rising bound, then by time.
    std::span<const ChildOption> options;
    /// For each of the parent's ticks, a lower bound on the best option.
    Cost* best = nullptr;

    Cost bound() const { return options.empty() ? prunedBound : options.front().bound; }
};

/// What a matching graph takes as one choice for a node.
enum class Grain : std::uint8_t {
    /// A whole run, at the least that each factor costs in it. This is a relaxation that reads few boxes, if any. A
    /// table has one entry, at its first tick.
    Runs,
    Ticks
};

/// The dynamic programme's table for one node at one run.
/// Invariant: every cost is a lower bound. One within the node's budget is its own factors plus its children's `best`.
struct RunCosts {
    static constexpr Cost unknown = -1;

    /// Any observation of the run.
    index::Observation first;
    /// The ticks of the run that a grounding can use.
    TickSpan span;
    /// Lower bounds over those ticks: of the node's own factors, and of its whole subtree.
    Cost ownBound = 0;
    Cost bound = unknown;
    /// For each tick, a bound on the groundings of the node's subtree. Null if none is within the threshold.
    Cost* costs = nullptr;
    /// For each tick, the extra cost that BranchAndBound has learned the full graph to have, whatever the earlier
    /// nodes.
    Cost* learnedPenalties = nullptr;
    /// One for each of the node's children in the tree.
    ChildOptions* children = nullptr;
    /// Around its boxes at those ticks. Null until it is needed.
    mutable const Envelope* envelope = nullptr;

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

/// The paper's matching graph, for the subjects in one span of a recording, and min-sum dynamic programming over the
/// spanning tree:
///
///     cost(node, observation) = the node's own factors
///                               + for each child, the minimum over its observations of (edge + cost(child, that one))
///
/// The tree leaves out the other edges, some durations and most of the rule that entities differ. No cost is negative,
/// so the result is a lower bound for the full graph. The table is filled lazily from the root and memoised, a run at a
/// time, so pairs that cannot matter are never looked at. Across a long time window the minimum is taken over whole
/// runs, and only the first is looked for, so that memory follows the data and not the window's length.
class MatchingGraph {
public:
    /// The graph by runs. `nodeBounds` bounds each node's own factors. `subjects` is the span in which the subject may
    /// lie.
    MatchingGraph(const Scorer& scorer, const SearchPlan& plan, int recording, TickSpan subjects,
                  std::span<const Cost> nodeBounds, Cost threshold, MatchCounts& counts, const Progress& progress);

    /// The same graph by ticks, which solves only the runs that this one lets through.
    MatchingGraph& byTicks() { return *m_byTicks; }
    /// The table for a node at an observation's run.
    const RunCosts& solve(int node, const index::Observation& inRun);
    /// A lower bound on the node's subtree and duration at that run, which is quick to find.
    Cost boundBeforeSolving(int node, const index::Observation& inRun);
    /// For a graph by ticks: at least the option's bound, when the child's parent is at one instant.
    Cost boundFrom(const index::Observation& parent, int child, const ChildOption& option);
    /// The runs of a chunk that could ground a node.
    RunTree& treeOf(int node, int chunk);

    const Scorer& scorer() const { return m_scorer; }
    const SearchPlan& plan() const { return m_plan; }
    Grain grain() const { return m_byRuns != nullptr ? Grain::Ticks : Grain::Runs; }
    Cost threshold() const { return m_threshold; }
    Cost budgetOf(int node) const { return m_nodes[node].budget; }
    TickSpan reachOf(int node) const { return m_nodes[node].reach; }
    /// The ticks at which a child can lie, given its parent's run.
    TickSpan windowOf(int child, const RunCosts& parent) const;
    /// Whether a node can only be the same entity as its parent.
    bool mustBeItsParent(int node) const;
    std::size_t bytes() const { return m_bytes + (m_byTicks ? m_byTicks->m_bytes : 0); }

private:
    struct NodeState {
        /// The ticks at which it can lie, given those of the subject.
        TickSpan reach;
        index::ChunkRange chunks;
        /// For each chunk in reach, a table for each run. Both are null until used.
        RunCosts*** byChunk = nullptr;
        std::vector<std::unique_ptr<RunTree>> trees;
        /// Its options, while its parent's table is being solved.
        std::vector<ChildOption> found;
        /// Lower bounds from the summaries: of all its descendants together, and of its own factors.
        Cost descendantsBound = 0;
        Cost ownBound = 0;
        /// The most that its subtree may cost: the threshold, less the bounds of all other nodes.
        Cost budget = 0;
    };

    explicit MatchingGraph(MatchingGraph* byRuns);

    template <typename Value>
    Value* allocate(std::size_t count);
    RunCosts& tableOf(int node, const index::Observation& inRun);
    RunCosts* newTable(int node, const index::Observation& inRun);
    const Envelope& envelopeOf(const RunCosts& table);
    /// The runs that could ground `child` for no more than `budget`.
    ChildOptions findOptions(int node, const RunCosts& parent, int child, Cost budget);
    ChildOptions listOptions(int node, const RunCosts& parent, int child, Cost budget);
    /// Of the edges between a parent's run and a child's, at this grain.
    Cost edgesLowerBound(int node, const RunCosts& parent, int child, const RunCosts& table);
    /// What the graph by runs says of a node's subtree, or 0 if that is not asked.
    Cost relaxedBound(int node, const index::Observation& inRun);
    /// Moves a list to lasting memory, or drops it if it is long.
    void keepOptions(int child, ChildOptions& options);
    /// Over the budget, it is only a lower bound.
    Cost bestOption(int node, const index::Observation& observation, int child, const ChildOptions& options,
                    Cost budget);
    void solveTicks(int node, RunCosts& table, Cost optionsBound);
    Cost solveTick(int node, RunCosts& table, Tick tick, Cost optionsBound);

    const Scorer& m_scorer;
    const SearchPlan& m_plan;
    MatchCounts& m_counts;
    const Progress& m_progress;
    MatchingGraph* m_byRuns = nullptr;
    std::unique_ptr<MatchingGraph> m_byTicks;
    std::pmr::monotonic_buffer_resource m_memory{1 << 15};
    std::vector<NodeState> m_nodes;
    /// The table of every run that cannot ground its node.
    RunCosts m_ruledOut{.ownBound = impossible, .bound = impossible};
    Cost m_threshold;
    std::size_t m_bytes = 0;
};

} // namespace stakeout::search

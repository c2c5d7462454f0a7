#pragma once

#include "search/plan.h"
#include "search/scorer.h"

#include <memory_resource>

namespace stakeout {

struct RunValues;

/// A run that could ground a child node, given its parent's run.
struct ChildOption {
    /// No tick of it, with the edge and all that hangs below, costs less.
    Cost least = 0;
    Cost identityCost = 0;
    const RunValues* values = nullptr;
};

struct ChildOptions {
    /// By rising `least`.
    std::span<const ChildOption> options;
    /// The least cost of the options that were left out for being over the threshold.
    Cost leftOut = impossible;
    /// For each of the parent's ticks, the cost of the best option.
    Cost* best = nullptr;

    Cost least() const { return options.empty() ? leftOut : options.front().least; }
};

/// One node at one run. Costs that keep the whole tree within the threshold are exact; the rest are lower bounds.
struct RunValues {
    static constexpr Cost unknown = -1;

    Spot first;
    /// The ticks of the run that a grounding can use.
    TickSpan span;
    Cost leastOwn = unknown;
    Cost least = unknown;
    /// For each tick, the cost of the best grounding of the node's subtree. Null if none is within the threshold.
    Cost* costs = nullptr;
    /// For each tick, how much more the full graph has been found to cost there, whatever the nodes before it are.
    Cost* surcharges = nullptr;
    /// By slot.
    ChildOptions* children = nullptr;

    Spot spotAt(Tick tick) const { return {first.stretch, first.run, tick}; }
    Cost& surchargeAt(Tick tick) const { return surcharges[tick - span.first]; }
    Cost costAt(Tick tick) const { return costs[tick - span.first]; }
};

/// How many instants of each node were looked at, and how many had a subtree within the threshold.
struct MatchCounts {
    std::array<std::int64_t, maxQueryNodes> considered{};
    std::array<std::int64_t, maxQueryNodes> kept{};
    std::int64_t completions = 0;
};

/// The paper's matching graph and its dynamic programme, for the subjects of one stretch. It is built lazily from
/// the root, a run at a time, so that pairs which cannot matter are never looked at.
class MatchingGraph {
public:
    /// `leastOfNode` bounds each node's own factors. `subjects` is the span in which the subject may lie.
    MatchingGraph(const Scorer& scorer, const Plan& plan, int recording, TickSpan subjects,
                  std::span<const Cost> leastOfNode, Cost threshold, MatchCounts& counts, const Progress& progress);

    const RunValues& solve(int node, const Spot& inRun);

private:
    struct NodeState {
        TickSpan reach;
        int firstStretch = 0;
        /// For each stretch in reach, an entry for each run. Null until used.
        RunValues** byStretch = nullptr;
        /// A bound on all of its descendants.
        Cost leastBelow = 0;
        Cost leastOwn = 0;
        /// The most that its subtree may cost.
        Cost budget = 0;
    };

    template <typename Value>
    Value* allocate(std::size_t count);
    RunValues& valuesOf(int node, const Spot& inRun);
    ChildOptions findOptions(int node, const RunValues& parent, int child, Cost room);
    Cost bestOption(int node, const Spot& spot, int child, const ChildOptions& options) const;
    Cost solveTick(int node, RunValues& values, Tick tick, Cost leastBelow);

    const Scorer& m_scorer;
    const Plan& m_plan;
    MatchCounts& m_counts;
    const Progress& m_progress;
    std::pmr::monotonic_buffer_resource m_memory{1 << 15};
    std::array<NodeState, maxQueryNodes> m_nodes;
    /// A stack, shared by the nested calls of findOptions.
    std::vector<ChildOption> m_found;
};

} // namespace stakeout

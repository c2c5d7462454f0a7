#pragma once

#include "search/matching_graph.h"

namespace stakeout::search {

/// The runs that could ground a child node, by rising bound and then by time. It is incremental nearest-neighbour
/// search (Hjaltason and Samet) in the child's RunTrees, so only the runs that are taken get solved.
class OptionStream {
public:
    /// Where another node lies, whose relations with the child bound its options.
    struct Anchor {
        int node = 0;
        Envelope envelope;
    };

    /// The first anchor is the parent. `parent` is any observation of its run.
    void start(MatchingGraph& graph, int child, const index::Observation& parent, TickSpan window,
               std::vector<Anchor> anchors);
    /// The same for all ticks of a parent's table.
    void start(MatchingGraph& graph, int child, const RunCosts& parent);

    /// No option that is still to come has a lower bound, or the same bound and an earlier tick. It includes the
    /// relations with all anchors, and is `impossible` at the end.
    Cost frontBound() const { return m_heap.empty() ? impossible : m_heap.front().bound; }
    Tick frontTick() const { return m_heap.empty() ? 0 : m_heap.front().tick; }
    /// Takes one step, which may yield an option. frontBound() must be within the child's budget.
    std::optional<ChildOption> advance();

private:
    struct Entry {
        Cost bound = 0;
        Tick tick = 0;
        int group = 0;
        /// The part of the bound that is the edge from the parent, and the part that is all edges.
        Cost parentEdgeBound = 0;
        Cost edgesBound = 0;
        Cost identityCost = 0;
        RunTree* tree = nullptr;

        /// Among equals the deeper group goes first.
        bool operator>(const Entry& other) const {
            return std::tie(bound, tick, other.group) > std::tie(other.bound, other.tick, group);
        }
    };

    void addGroup(RunTree& tree, int position);
    void push(Entry entry);

    MatchingGraph* m_graph = nullptr;
    int m_child = 0;
    index::Observation m_parent;
    TickSpan m_window;
    std::vector<Anchor> m_anchors;
    std::vector<Entry> m_heap;
};

} // namespace stakeout::search

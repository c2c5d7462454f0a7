#pragma once

#include "search/matching_graph.h"

namespace stakeout {

struct Completion {
    /// Over the threshold, it is only a lower bound, and there is no grounding.
    Cost cost = impossible;
    Grounding grounding;
};

/// Grounds the rest of a graph around one instant of its subject.
class Completer {
public:
    Completer(const Scorer& scorer, const Plan& plan, const Progress& progress);

    /// The best grounding of the full graph, by branch and bound with the tree's costs as the bound. Of equally good
    /// ones it takes the earliest, node by node in the plan's order.
    Completion best(const RunValues& subject, Tick tick, Cost threshold);
    /// The paper's way: the best grounding of the tree alone, rescored on the full graph.
    Completion bestOfTree(const RunValues& subject, Tick tick);

private:
    struct Choice {
        Cost bound = 0;
        Spot spot;
        const RunValues* values = nullptr;

        bool operator<(const Choice& other) const {
            return bound != other.bound ? bound < other.bound : spot.precedes(other.spot);
        }
    };

    void start(const RunValues& subject, Tick tick, Cost threshold);
    /// Lists the spots for the node at a depth, given those before it. With `treeOnly`, given its parent alone.
    std::vector<Choice>& choicesAt(int depth, Cost bound, bool treeOnly);
    void addChoices(std::vector<Choice>& choices, int depth, const ChildOption& option, TickSpan window, Cost base,
                    std::span<const int> others);
    void descend(int depth, Cost bound);
    bool comesAfterBest(int depth) const;
    bool isOver(Cost bound);

    const Scorer& m_scorer;
    const Plan& m_plan;
    const Progress& m_progress;
    Grounding m_current;
    std::vector<const RunValues*> m_values;
    std::vector<std::vector<Choice>> m_choices;
    /// For each depth, the nodes before it other than its parent.
    std::vector<std::vector<int>> m_others;
    Grounding m_best;
    Cost m_limit = 0;
    Cost m_leastOver = impossible;
};

} // namespace stakeout

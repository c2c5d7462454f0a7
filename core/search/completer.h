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
    /// `heartbeat` is called every few hundred microseconds, with the best grounding so far if there is one.
    using Heartbeat = std::function<void(const Completion&)>;
    Completer(const Scorer& scorer, const Plan& plan, Heartbeat heartbeat);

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

    /// The nodes, as bits, that would have to be grounded otherwise for a dead end to open.
    struct Blame {
        std::uint32_t ticks = 0;
        /// Those for which another tick of the same run would change nothing.
        std::uint32_t runs = 0;

        static constexpr std::uint32_t everyone = ~0U;
        Blame operator|(Blame other) const { return {ticks | other.ticks, runs | other.runs}; }
    };

    struct Level {
        /// The nodes before this one, other than its parent.
        std::vector<int> others;
        /// All the nodes before this one, as bits.
        std::uint32_t before = 0;
        std::vector<Choice> choices;
        /// For what the choices are and cost.
        Blame blame;
    };

    void start(const RunValues& subject, Tick tick, Cost threshold);
    /// Lists the spots for the node at a depth, given those before it, or for the tree alone given its parent.
    Level& choicesAt(int depth, Cost bound);
    void addChoices(int depth, const ChildOption& option, TickSpan window, Cost base, std::span<const int> others);
    Blame descend(int depth, Cost bound);
    /// Remembers a dead end that no earlier node is to blame for, as other instants of the subject will come to it too.
    Blame descendFrom(int depth, const Choice& choice);
    bool comesAfterBest(int depth) const;
    bool isOver(Cost bound);

    const Scorer& m_scorer;
    const Plan& m_plan;
    Heartbeat m_heartbeat;
    std::uint32_t m_descents = 0;
    Grounding m_current;
    std::vector<const RunValues*> m_values;
    std::vector<Level> m_levels;
    Grounding m_best;
    bool m_treeOnly = false;
    Cost m_limit = 0;
    Cost m_leastOver = impossible;
};

} // namespace stakeout

#include "search/branch_and_bound.h"

#include <cassert>

namespace stakeout::search {

BranchAndBound::BranchAndBound(const Scorer& scorer, const SearchPlan& plan, Heartbeat heartbeat)
    : m_scorer(scorer), m_plan(plan), m_heartbeat(std::move(heartbeat)), m_current(plan.order.size()),
      m_tables(plan.order.size()), m_levels(plan.order.size()) {
    for (std::size_t depth = 0; depth < plan.order.size(); ++depth) {
        Level& level = m_levels[depth];
        const int parent = plan.steps[plan.order[depth]].parent;
        for (const int earlier : std::span(plan.order).first(depth)) {
            level.assigned |= only(earlier);
            if (earlier != parent) {
                level.nonTreeNodes.push_back(earlier);
            }
        }
    }
}

void BranchAndBound::start(const RunCosts& subject, Tick tick, Cost threshold) {
    m_current[m_plan.order.front()] = subject.observationAt(tick);
    m_tables[m_plan.order.front()] = &subject;
    m_best.clear();
    m_limit = threshold;
    m_minPruned = impossible;
}

bool BranchAndBound::prune(Cost bound) {
    if (bound > m_limit) {
        m_minPruned = std::min(m_minPruned, bound);
    }
    return bound > m_limit;
}

Cost BranchAndBound::fullCost(const Grounding& grounding) const {
    CostSum sum;
    m_scorer.addAll(grounding, sum);
    return sum.total;
}

void BranchAndBound::addChoices(int depth, const ChildOption& option, TickSpan window, Cost base,
                                std::span<const int> nonTreeNodes) {
    const int node = m_plan.order[depth];
    const int parent = m_plan.steps[node].parent;
    Level& level = m_levels[depth];
    const RunCosts& table = *option.table;

    // First what is the same for the whole run.
    CostSum withIdentities{.total = base};
    Cost relationsBound = 0;
    for (const int other : nonTreeNodes) {
        const Cost before = withIdentities.total;
        m_scorer.addIdentity(other, m_current[other], node, table.first, withIdentities);
        if (withIdentities.total > before) {
            level.conflicts.byRun |= only(other);
        }
        relationsBound =
            plus(relationsBound, m_scorer.relationsLowerBound(other, *m_current[other].run, node, *table.first.run));
    }
    if (prune(plus(withIdentities.total + relationsBound, option.bound))) {
        return;
    }

    const Durations durations = m_treeOnly ? Durations::LeftOut : Durations::Counted;
    for (Tick tick = window.first; tick <= window.last; ++tick) {
        const index::Observation observation = table.observationAt(tick);
        // The penalty only prunes. It is no part of the choice's bound, as the levels below would count it again.
        const Cost penalty = table.learnedPenaltyAt(tick);
        const Cost subtree = plus(table.costAt(tick), penalty);
        CostSum sum{.limit = m_limit, .total = plus(withIdentities.total + option.identityCost, subtree)};
        const auto addRelationsTo = [&](int other) {
            return m_scorer.addRelations(other, m_current[other], node, observation, sum, durations);
        };
        const bool isWithinLimit =
            sum.total <= m_limit && std::ranges::all_of(nonTreeNodes, addRelationsTo) && addRelationsTo(parent);
        if (isWithinLimit && !m_treeOnly) {
            m_scorer.addNodeDuration(node, observation, sum);
        }
        if (!prune(sum.total)) {
            level.choices.push_back({sum.total - penalty, observation, &table});
        }
    }
}

BranchAndBound::Level& BranchAndBound::expand(int depth, Cost bound) {
    const int node = m_plan.order[depth];
    const SearchPlan::Step& step = m_plan.steps[node];
    Level& level = m_levels[depth];
    const std::span<const int> nonTreeNodes = m_treeOnly ? std::span<const int>() : level.nonTreeNodes;

    // The node's time window is the intersection of those that the assigned nodes allow.
    const auto windowFrom = [&](int other) {
        return m_scorer.compiled().between(other, node).delays.shifted(m_current[other].tick);
    };
    TickSpan window = windowFrom(step.parent);
    level.conflicts = {.byTick = only(step.parent)};
    for (const int other : nonTreeNodes) {
        const TickSpan narrowed = window.within(windowFrom(other));
        const bool hasEdge = !m_scorer.compiled().between(other, node).edges.empty();
        if (narrowed != window || hasEdge || other == step.symmetricNode) {
            level.conflicts.byTick |= only(other);
        }
        window = narrowed;
    }

    // `bound` counts this node's subtree at its best option. Each choice puts its own cost in that place.
    const RunCosts& parent = *m_tables[step.parent];
    const ChildOptions& options = parent.children[step.slot];
    const Cost base = bound - options.best[m_current[step.parent].tick - parent.span.first];
    level.choices.clear();
    // What the matching graph left out counts as pruned here too.
    prune(plus(base, options.prunedBound));
    for (const ChildOption& option : options.options) {
        if (prune(base + option.bound)) {
            break;
        }
        if (const TickSpan ticks = window.within(option.table->span); !ticks.isEmpty()) {
            addChoices(depth, option, ticks, base, nonTreeNodes);
        }
    }
    if (step.symmetricNode >= 0 && !m_treeOnly) {
        std::erase_if(level.choices,
                      [&](const Choice& choice) { return choice.observation.precedes(m_current[step.symmetricNode]); });
    }
    std::sort(level.choices.begin(), level.choices.end());
    assert(level.choices.empty() || level.choices.front().bound >= bound);
    return level;
}

bool BranchAndBound::losesTie(int depth) const {
    for (const int node : std::span(m_plan.order).first(depth + 1)) {
        if (m_current[node] != m_best[node]) {
            return m_best[node].precedes(m_current[node]);
        }
    }
    return false;
}

// Nogood learning. If the search below a choice fails and no earlier node is in the conflict set, it will fail in the
// same way whatever the earlier nodes are. So the extra cost that it met is stored with the choice's observation, where
// it prunes for the subject's other instants too.
BranchAndBound::ConflictSet BranchAndBound::descendAndLearn(int depth, const Choice& choice) {
    const Cost minPrunedBefore = std::exchange(m_minPruned, impossible);
    const ConflictSet below = descend(depth + 1, choice.bound);
    const NodeSet earlierCulprits = (below.byTick | below.byRun) & m_levels[depth].assigned;
    if (earlierCulprits == 0) {
        choice.table->learnedPenaltyAt(choice.observation.tick) =
            m_minPruned < impossible ? m_minPruned - choice.bound : impossible;
    }
    m_minPruned = std::min(m_minPruned, minPrunedBefore);
    return below;
}

// Conflict-directed backjumping. If the search below a choice fails and this node is not in the conflict set, only a
// cheaper choice could help. Choices come by rising bound, so there is none, and the rest are skipped.
BranchAndBound::ConflictSet BranchAndBound::descend(int depth, Cost bound) {
    if (depth == int(m_plan.order.size())) {
        assert(bound <= m_limit && bound == fullCost(m_current));
        m_best = m_current;
        m_limit = bound;
        // A success is no reason to jump over any node.
        return {.byTick = allNodes};
    }
    if (++m_descents % 64 == 0) {
        m_heartbeat({m_limit, m_best});
    }
    const int node = m_plan.order[depth];
    const Level& level = expand(depth, bound);
    std::vector<const RunCosts*> failedRuns;
    ConflictSet conflicts;
    for (const Choice& choice : level.choices) {
        m_current[node] = choice.observation;
        m_tables[node] = choice.table;
        if (choice.bound > m_limit) {
            break;
        }
        if (choice.bound == m_limit && !m_best.empty() && losesTie(depth)) {
            return {.byTick = allNodes};
        }
        if (std::ranges::count(failedRuns, choice.table) > 0) {
            continue;
        }
        const ConflictSet below = descendAndLearn(depth, choice);
        conflicts = conflicts | below;
        if ((below.byTick & only(node)) != 0) {
            continue;
        }
        if ((below.byRun & only(node)) != 0) {
            failedRuns.push_back(choice.table);
            continue;
        }
        // Jump back. Changing an earlier node might give this one a cheaper choice, unless this choice already added
        // nothing to the bound.
        return choice.bound == bound ? below : conflicts | level.conflicts;
    }
    return conflicts | level.conflicts;
}

ScoredGrounding BranchAndBound::best(const RunCosts& subject, Tick tick, Cost threshold) {
    start(subject, tick, threshold);
    m_treeOnly = false;
    CostSum sum{.limit = threshold, .total = subject.costAt(tick)};
    m_scorer.addNodeDuration(m_plan.order.front(), subject.observationAt(tick), sum);
    if (!prune(sum.total)) {
        descend(1, sum.total);
    }
    return {m_best.empty() ? m_minPruned : m_limit, m_best};
}

ScoredGrounding BranchAndBound::bestOfTree(const RunCosts& subject, Tick tick) {
    start(subject, tick, subject.costAt(tick));
    m_treeOnly = true;
    for (int depth = 1; depth < int(m_plan.order.size()); ++depth) {
        const Choice& choice = expand(depth, m_limit).choices.front();
        m_current[m_plan.order[depth]] = choice.observation;
        m_tables[m_plan.order[depth]] = choice.table;
    }
    return {fullCost(m_current), m_current};
}

} // namespace stakeout::search

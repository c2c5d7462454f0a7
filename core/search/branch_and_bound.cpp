#include "search/branch_and_bound.h"

#include <cassert>

namespace stakeout::search {
namespace {

constexpr std::uint32_t stepsPerHeartbeat = 32;

} // namespace

BranchAndBound::BranchAndBound(const Scorer& scorer, const SearchPlan& plan, Heartbeat heartbeat)
    : m_scorer(scorer), m_plan(plan), m_heartbeat(std::move(heartbeat)), m_current(plan.order.size()),
      m_tables(plan.order.size()), m_levels(plan.order.size() + 1) {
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

void BranchAndBound::use(MatchingGraph& graph) {
    m_graph = &graph;
    m_outsiders.reset(graph);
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

std::span<const int> BranchAndBound::nonTreeNodesAt(int depth) const {
    return m_treeOnly ? std::span<const int>() : m_levels[depth].nonTreeNodes;
}

Cost BranchAndBound::costOfOutsider(const Coverage& coverage, int depth, int firstOpen) {
    Cost least = impossible;
    for (const int node : std::span(m_plan.order).subspan(firstOpen)) {
        const SearchPlan::Step& step = m_plan.steps[node];
        if (least > 0 && (m_levels[depth].assigned & only(step.parent)) != 0) {
            const RunCosts& parent = *m_tables[step.parent];
            const Cost counted = parent.children[step.slot].best[m_current[step.parent].tick - parent.span.first];
            least = std::min(least, excessOver(counted, m_outsiders.ofChild(coverage, node, parent)));
        }
    }
    return least;
}

// Suppression depends on every node's entity. Ticks matter only where costOfOutsider() reads them.
BranchAndBound::ConflictSet BranchAndBound::suppressionConflictsAt(int depth) const {
    ConflictSet conflicts{.byRun = allNodes};
    for (const int open : std::span(m_plan.order).subspan(depth)) {
        conflicts.byTick |= only(m_plan.steps[open].parent);
    }
    return conflicts;
}

bool BranchAndBound::isSuppressed(int depth, Cost bound) {
    const int last = m_plan.order[depth - 1];
    std::vector<const Coverage*>& showing = m_levels[depth].showing;
    showing.clear();
    std::ranges::copy_if(m_levels[depth - 1].showing, std::back_inserter(showing),
                         [&](const Coverage* coverage) { return coverage->shows(last, sliceKeyOf(m_current[last])); });
    return std::ranges::any_of(
        showing, [&](const Coverage* coverage) { return prune(plus(bound, costOfOutsider(*coverage, depth, depth))); });
}

void BranchAndBound::addChoices(int depth, const ChildOption& option) {
    const int node = m_plan.order[depth];
    const SearchPlan::Step& step = m_plan.steps[node];
    const std::span<const int> nonTreeNodes = nonTreeNodesAt(depth);
    Level& level = m_levels[depth];
    const RunCosts& table = *option.table;
    const TickSpan ticks = level.window.within(table.span);
    if (ticks.isEmpty()) {
        return;
    }

    // First what is the same for the whole run.
    CostSum withIdentities{.total = level.base};
    Cost relationsBound = 0;
    for (const int other : nonTreeNodes) {
        const Cost before = withIdentities.total;
        m_scorer.addIdentity(other, m_current[other], node, table.first, withIdentities);
        if (withIdentities.total > before) {
            level.conflicts.byRun |= only(other);
        }
        relationsBound = plus(relationsBound, m_scorer.relationsLowerBound(other, Envelope::of(*m_current[other].run),
                                                                           node, Envelope::of(*table.first.run)));
    }
    const Cost runBound = plus(withIdentities.total + relationsBound, option.bound);
    if (prune(runBound)) {
        return;
    }
    for (const Coverage* coverage : level.showing) {
        const Cost below = excessOver(table.bound, m_outsiders.ofSubtree(*coverage, node, table));
        if (below > 0 && prune(plus(runBound, std::min(below, costOfOutsider(*coverage, depth, depth + 1))))) {
            level.conflicts = level.conflicts | suppressionConflictsAt(depth);
            return;
        }
    }

    const bool countsDurations = !m_treeOnly || m_plan.steps[step.parent].isBelowWindow;
    const Durations durations = countsDurations ? Durations::Counted : Durations::LeftOut;
    for (Tick tick = ticks.first; tick <= ticks.last; ++tick) {
        const index::Observation observation = table.observationAt(tick);
        if (step.symmetricNode >= 0 && !m_treeOnly && observation.precedes(m_current[step.symmetricNode])) {
            continue;
        }
        // The penalty only prunes. It is no part of the choice's bound, as the levels below would count it again.
        const Cost penalty = table.learnedPenaltyAt(tick);
        const Cost subtree = plus(table.costAt(tick), penalty);
        CostSum sum{.limit = m_limit, .total = plus(withIdentities.total + option.identityCost, subtree)};
        const auto addRelationsTo = [&](int other) {
            return m_scorer.addRelations(other, m_current[other], node, observation, sum, durations);
        };
        const bool isWithinLimit =
            sum.total <= m_limit && std::ranges::all_of(nonTreeNodes, addRelationsTo) && addRelationsTo(step.parent);
        if (isWithinLimit && !m_treeOnly && !step.isBelowWindow) {
            m_scorer.addNodeDuration(node, observation, sum);
        }
        if (!prune(sum.total)) {
            level.choices.push_back({sum.total - penalty, observation, &table});
            std::ranges::push_heap(level.choices, std::greater());
        }
    }
}

void BranchAndBound::expand(int depth, Cost bound) {
    const int node = m_plan.order[depth];
    const SearchPlan::Step& step = m_plan.steps[node];
    Level& level = m_levels[depth];

    // The node's time window is the intersection of those that the assigned nodes allow.
    const auto windowFrom = [&](int other) {
        return m_scorer.compiled().between(other, node).delays.shifted(m_current[other].tick);
    };
    TickSpan window = windowFrom(step.parent);
    level.conflicts = {.byTick = only(step.parent)};
    for (const int other : nonTreeNodesAt(depth)) {
        TickSpan narrowed = window.within(windowFrom(other));
        if (other == step.symmetricNode) {
            narrowed.first = std::max(narrowed.first, m_current[other].tick);
        }
        const bool hasEdge = !m_scorer.compiled().between(other, node).edges.empty();
        if (narrowed != window || hasEdge || other == step.symmetricNode) {
            level.conflicts.byTick |= only(other);
        }
        window = narrowed;
    }

    // `bound` counts this node's subtree at its best option. Each choice puts its own cost in that place.
    const RunCosts& parent = *m_tables[step.parent];
    level.waiting = parent.children[step.slot];
    level.base = bound - level.waiting.best[m_current[step.parent].tick - parent.span.first];
    level.window = window;
    level.choices.clear();
    if (!level.waiting.isListed) {
        const auto anchorAt = [&](int other) {
            const index::Observation& there = m_current[other];
            return OptionStream::Anchor{other, m_scorer.envelopeOf(other, there, {there.tick, there.tick})};
        };
        std::vector anchors{anchorAt(step.parent)};
        for (const int other : nonTreeNodesAt(depth)) {
            if (!m_scorer.compiled().between(other, node).edges.empty()) {
                anchors.push_back(anchorAt(other));
            }
        }
        level.stream.start(*m_graph, node, m_current[step.parent], window, std::move(anchors));
    }
}

std::optional<BranchAndBound::Choice> BranchAndBound::nextChoice(int depth) {
    Level& level = m_levels[depth];
    std::vector<Choice>& choices = level.choices;
    std::span<const ChildOption>& listed = level.waiting.options;
    // Take in runs for as long as the next could beat the best choice.
    for (;;) {
        if (++m_steps % stepsPerHeartbeat == 0) {
            m_heartbeat({m_limit, m_best});
        }
        const bool isListed = level.waiting.isListed;
        if (isListed && listed.empty()) {
            // What the matching graph left out counts as pruned here too.
            prune(plus(level.base, level.waiting.prunedBound));
            break;
        }
        const Cost bound = plus(level.base, isListed ? listed.front().bound : level.stream.frontBound());
        const Tick tick = isListed ? listed.front().table->span.first : level.stream.frontTick();
        if (prune(bound) || (!choices.empty() && std::tie(choices.front().bound, choices.front().observation.tick) <
                                                     std::tie(bound, tick))) {
            break;
        }
        if (isListed) {
            addChoices(depth, listed.front());
            listed = listed.subspan(1);
        } else if (const std::optional<ChildOption> option = level.stream.advance()) {
            addChoices(depth, *option);
        }
    }
    if (choices.empty() || choices.front().bound > m_limit) {
        return std::nullopt;
    }
    std::ranges::pop_heap(choices, std::greater());
    const Choice choice = choices.back();
    choices.pop_back();
    return choice;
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
    if (isSuppressed(depth, bound)) {
        return suppressionConflictsAt(depth);
    }
    if (depth == int(m_plan.order.size())) {
        assert(bound <= m_limit && (m_treeOnly || bound == fullCost(m_current)));
        m_best = m_current;
        m_limit = bound;
        // A success is no reason to jump over any node.
        return {.byTick = allNodes};
    }
    const int node = m_plan.order[depth];
    const Level& level = m_levels[depth];
    expand(depth, bound);
    std::vector<const RunCosts*> failedRuns;
    ConflictSet conflicts;
    while (const std::optional<Choice> next = nextChoice(depth)) {
        const Choice& choice = *next;
        assert(choice.bound >= bound);
        m_current[node] = choice.observation;
        m_tables[node] = choice.table;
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

ScoredGrounding BranchAndBound::best(const RunCosts& subject, Tick tick, Cost threshold,
                                     const std::vector<const Coverage*>& showingSubject) {
    start(subject, tick, threshold);
    m_treeOnly = false;
    m_levels.front().showing = showingSubject;
    CostSum sum{.limit = threshold, .total = subject.costAt(tick)};
    // Suppression is quicker to rule out than a duration.
    if (!isSuppressed(1, sum.total)) {
        m_scorer.addNodeDuration(m_plan.order.front(), subject.observationAt(tick), sum);
        if (!prune(sum.total)) {
            descend(1, sum.total);
        }
    }
    return {m_best.empty() ? m_minPruned : m_limit, m_best};
}

ScoredGrounding BranchAndBound::bestOfTree(const RunCosts& subject, Tick tick, Cost threshold) {
    start(subject, tick, threshold);
    m_treeOnly = true;
    m_levels.front().showing.clear();
    descend(1, subject.costAt(tick));
    return {m_best.empty() ? m_minPruned : fullCost(m_best), m_best};
}

} // namespace stakeout::search

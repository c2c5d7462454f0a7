#include "search/branch_and_bound.h"

#include "search/node_pair.h"

#include <cassert>

namespace stakeout::search {
namespace {

constexpr std::uint32_t stepsPerHeartbeat = 32;
/// A search that took fewer steps is as quick to repeat as to look up.
constexpr std::uint32_t leastStepsWorthRecording = 8;
/// A search by runs only gives a bound, so it can be given up.
constexpr std::uint32_t maxStepsByRuns = 20'000;
constexpr Cost givenUp = -1;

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
    for (Level& level : m_levels) {
        level.nogoods.clear();
    }
}

void BranchAndBound::start(const RunCosts& subject, Tick tick, Cost threshold) {
    m_current[m_plan.order.front()] = subject.observationAt(tick);
    m_tables[m_plan.order.front()] = &subject;
    m_best.clear();
    m_limit = threshold;
    m_stepsAtStart = m_steps;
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
    return m_plan.isTreeOnly ? std::span<const int>() : m_levels[depth].nonTreeNodes;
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
ConflictSet BranchAndBound::suppressionConflictsAt(int depth) const {
    ConflictSet conflicts{.byTrack = allNodes, .bySuppression = true};
    for (const int open : std::span(m_plan.order).subspan(depth)) {
        conflicts.byTick |= only(m_plan.steps[open].parent);
    }
    return conflicts;
}

void BranchAndBound::narrowShowing(int depth) {
    const int last = m_plan.order[depth - 1];
    std::vector<const Coverage*>& showing = m_levels[depth].showing;
    showing.clear();
    std::ranges::copy_if(m_levels[depth - 1].showing, std::back_inserter(showing),
                         [&](const Coverage* coverage) { return coverage->shows(last, sliceKeyOf(m_current[last])); });
}

bool BranchAndBound::isSuppressed(int depth, Cost bound) {
    return std::ranges::any_of(m_levels[depth].showing, [&](const Coverage* coverage) {
        return prune(plus(bound, costOfOutsider(*coverage, depth, depth)));
    });
}

NodeSet BranchAndBound::addIdentities(std::span<const int> assigned, int node, const index::Observation& inRun,
                                      CostSum& sum) const {
    NodeSet costly = 0;
    for (const int other : assigned) {
        const Cost before = sum.total;
        m_scorer.addIdentity(other, m_current[other], node, inRun, sum);
        costly |= sum.total > before ? only(other) : 0;
    }
    return costly;
}

void BranchAndBound::addChoices(int depth, const ChildOption& option) {
    const int node = m_plan.order[depth];
    const SearchPlan::Step& step = m_plan.steps[node];
    const std::span<const int> nonTreeNodes = nonTreeNodesAt(depth);
    Level& level = m_levels[depth];
    const RunCosts& table = *option.table;
    const TickSpan ticks = level.window.within(table.span);
    if (ticks.isEmpty() || hasFailedTrack(depth, table.first)) {
        return;
    }

    // First what is the same for the whole run.
    CostSum withIdentities{.total = level.base};
    level.conflicts.byTrack |= addIdentities(nonTreeNodes, node, table.first, withIdentities);
    Cost relationsBound = 0;
    for (const int other : nonTreeNodes) {
        if (!m_scorer.compiled().between(other, node).edges.empty()) {
            relationsBound =
                plus(relationsBound + m_scorer.relationsLowerBound(other, m_current[other], node, table.first),
                     m_scorer.edgeDurationsLowerBound(other, m_current[other], node, table.first));
        }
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

    if (m_graph->grain() == Grain::Ticks) {
        const Cost fromParent = m_graph->boundFrom(m_current[step.parent], node, option);
        if (!prune(plus(runBound - option.bound, fromParent)) &&
            (m_plan.isTreeOnly || !failsForwardCheck(depth, table, runBound))) {
            addTicks(depth, table, ticks, withIdentities.total + option.identityCost);
        }
        return;
    }
    if (const int twin = step.symmetricNode; twin >= 0) {
        const bool isSimultaneous = m_scorer.compiled().between(twin, node).delays == TickSpan{0, 0};
        if (table.observationAt(isSimultaneous ? m_current[twin].tick : ticks.last).precedes(m_current[twin])) {
            return;
        }
    }
    addChoice(depth, runBound, table, table.span.first);
}

bool BranchAndBound::failsForwardCheck(int depth, const RunCosts& table, Cost bound) {
    Cost subtree = table.ownBound;
    NodeSet culprits = 0;
    for (const int child : m_plan.steps[m_plan.order[depth]].children) {
        const ChildOptions& options = table.children[m_plan.steps[child].slot];
        Cost least = options.prunedBound;
        for (auto option = options.options.begin(); option != options.options.end() && option->bound < least;
             ++option) {
            CostSum sum{.total = option->bound};
            culprits |= addIdentities(std::span(m_plan.order).first(depth), child, option->table->first, sum);
            least = std::min(least, sum.total);
        }
        subtree = plus(subtree, least);
    }
    if (!prune(plus(bound, excessOver(table.bound, subtree)))) {
        return false;
    }
    m_levels[depth].conflicts.byTrack |= culprits;
    return true;
}

void BranchAndBound::addChoice(int depth, Cost bound, const RunCosts& table, Tick tick) {
    // The penalty only prunes. It is no part of the choice's bound, as the levels below would count it again.
    if (!prune(plus(bound, table.learnedPenaltyAt(tick)))) {
        m_levels[depth].choices.push_back({bound, table.observationAt(tick), &table});
        std::ranges::push_heap(m_levels[depth].choices, std::greater());
    }
}

void BranchAndBound::addTicks(int depth, const RunCosts& table, TickSpan ticks, Cost base) {
    const int node = m_plan.order[depth];
    const SearchPlan::Step& step = m_plan.steps[node];
    const std::span<const int> nonTreeNodes = nonTreeNodesAt(depth);
    const bool countsDurations = !m_plan.isTreeOnly || m_plan.steps[step.parent].isBelowWindow;
    const Durations durations = countsDurations ? Durations::Counted : Durations::LeftOut;
    for (Tick tick = ticks.first; tick <= ticks.last; ++tick) {
        const index::Observation observation = table.observationAt(tick);
        if (step.symmetricNode >= 0 && !m_plan.isTreeOnly && observation.precedes(m_current[step.symmetricNode])) {
            continue;
        }
        CostSum sum{.limit = m_limit - table.learnedPenaltyAt(tick), .total = plus(base, table.costAt(tick))};
        const auto addRelationsTo = [&](int other) {
            return m_scorer.addRelations(other, m_current[other], node, observation, sum, durations);
        };
        const bool isWithinLimit =
            sum.total <= sum.limit && std::ranges::all_of(nonTreeNodes, addRelationsTo) && addRelationsTo(step.parent);
        if (isWithinLimit && !m_plan.isTreeOnly && !step.isBelowWindow) {
            m_scorer.addNodeDuration(node, observation, sum);
        }
        addChoice(depth, sum.total, table, tick);
    }
}

TickSpan BranchAndBound::ticksOf(int node) const {
    return m_graph->grain() == Grain::Runs ? m_tables[node]->span
                                           : TickSpan{m_current[node].tick, m_current[node].tick};
}

void BranchAndBound::expand(int depth, Cost bound) {
    const int node = m_plan.order[depth];
    const SearchPlan::Step& step = m_plan.steps[node];
    Level& level = m_levels[depth];

    // The node's time window is the intersection of those that the assigned nodes allow.
    const auto windowFrom = [&](int other) {
        return windowOfSecond(m_scorer.compiled().between(other, node), ticksOf(other));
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
            return OptionStream::Anchor{other, m_scorer.envelopeOf(other, m_current[other], ticksOf(other))};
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

bool BranchAndBound::hasFailedTrack(int depth, const index::Observation& observation) const {
    return std::ranges::count(m_levels[depth].failedTracks, trackOf(observation), trackOf) > 0;
}

// Nogood learning. If the search below a choice fails, it will fail in the same way wherever the nodes of its conflict
// set are the same. If no earlier node is among them, the extra cost that it met is stored with the choice's
// observation, where it prunes before the choice is made.
ConflictSet BranchAndBound::descendAndLearn(int depth, const Choice& choice) {
    Level& level = m_levels[depth];
    narrowShowing(depth + 1);
    const Nogoods::Context context{m_current, m_levels[depth + 1].showing};
    if (const std::optional<Nogoods::Nogood> known = level.nogoods.find(context, m_limit - choice.bound)) {
        prune(plus(choice.bound, known->penalty));
        return known->conflicts;
    }
    const Cost minPrunedBefore = std::exchange(m_minPruned, impossible);
    const std::uint32_t stepsBefore = m_steps;
    const ConflictSet below = descend(depth + 1, choice.bound);
    const NodeSet assigned = level.assigned | only(m_plan.order[depth]);
    const Cost penalty = excessOver(choice.bound, m_minPruned);
    if (((below.byTick | below.byTrack) & level.assigned) == 0) {
        choice.table->learnedPenaltyAt(choice.observation.tick) = penalty;
    } else if ((assigned & ~below.byTick) != 0 && m_steps - stepsBefore >= leastStepsWorthRecording) {
        level.nogoods.add(context, {{below.byTick & assigned, below.byTrack & assigned, below.bySuppression}, penalty});
    }
    m_minPruned = std::min(m_minPruned, minPrunedBefore);
    return below;
}

// Conflict-directed backjumping. If the search below a choice fails and this node is not in the conflict set, only a
// cheaper choice could help. Choices come by rising bound, so there is none, and the rest are skipped.
ConflictSet BranchAndBound::descend(int depth, Cost bound) {
    if (isSuppressed(depth, bound)) {
        return suppressionConflictsAt(depth);
    }
    if (depth == int(m_plan.order.size())) {
        assert(bound <= m_limit &&
               (m_plan.isTreeOnly || m_graph->grain() == Grain::Runs || bound == fullCost(m_current)));
        m_best = m_current;
        m_limit = bound;
        // A success is no reason to jump over any node.
        return {.byTick = allNodes};
    }
    if (m_graph->grain() == Grain::Runs && m_steps - m_stepsAtStart > maxStepsByRuns) {
        m_limit = givenUp;
        return {.byTick = allNodes};
    }
    const int node = m_plan.order[depth];
    Level& level = m_levels[depth];
    expand(depth, bound);
    level.failedTracks.clear();
    ConflictSet conflicts;
    while (const std::optional<Choice> next = nextChoice(depth)) {
        const Choice& choice = *next;
        assert(choice.bound >= bound || m_graph->grain() == Grain::Runs);
        m_current[node] = choice.observation;
        m_tables[node] = choice.table;
        if (choice.bound == m_limit && !m_best.empty() && losesTie(depth)) {
            return {.byTick = allNodes};
        }
        if (hasFailedTrack(depth, choice.observation)) {
            continue;
        }
        const ConflictSet below = descendAndLearn(depth, choice);
        conflicts = conflicts | below;
        if ((below.byTick & only(node)) != 0) {
            continue;
        }
        if ((below.byTrack & only(node)) != 0) {
            level.failedTracks.push_back(choice.observation);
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
    m_levels.front().showing = showingSubject;
    CostSum sum{.limit = threshold, .total = subject.costAt(tick)};
    narrowShowing(1);
    // Suppression is quicker to rule out than a duration.
    if (!isSuppressed(1, sum.total)) {
        if (m_graph->grain() == Grain::Ticks) {
            m_scorer.addNodeDuration(m_plan.order.front(), subject.observationAt(tick), sum);
        }
        if (!prune(sum.total)) {
            descend(1, sum.total);
        }
    }
    if (m_limit == givenUp) {
        return {subject.bound, {}};
    }
    return {m_best.empty() ? m_minPruned : m_limit, m_best};
}

ScoredGrounding BranchAndBound::bestOfTree(const RunCosts& subject, Tick tick, Cost threshold) {
    start(subject, tick, threshold);
    descend(1, subject.costAt(tick));
    return {m_best.empty() ? m_minPruned : fullCost(m_best), m_best};
}

} // namespace stakeout::search

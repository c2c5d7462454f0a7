#include "search/matching_graph.h"

namespace stakeout {

template <typename Value>
Value* MatchingGraph::allocate(std::size_t count) {
    Value* values = std::pmr::polymorphic_allocator<Value>(&m_memory).allocate(count);
    std::uninitialized_value_construct_n(values, count);
    return values;
}

MatchingGraph::MatchingGraph(const Scorer& scorer, const Plan& plan, int recording, TickSpan subjects,
                             std::span<const Cost> leastOfNode, Cost threshold, MatchCounts& counts,
                             const Progress& progress)
    : m_scorer(scorer), m_plan(plan), m_counts(counts), m_progress(progress) {
    const Pattern& pattern = scorer.pattern();
    for (auto node = plan.order.rbegin(); node != plan.order.rend(); ++node) {
        NodeState& state = m_nodes[*node];
        const TickSpan delays = pattern.link(pattern.subject, *node).delays;
        state.reach = {subjects.first + delays.first, subjects.last + delays.last};
        const StretchRange stretches = scorer.reader().catalogue().stretchesOver(recording, state.reach);
        state.firstStretch = stretches.first;
        state.byStretch = allocate<RunValues*>(stretches.end - stretches.first);
        state.leastOwn = leastOfNode[*node];
        if (const int parent = plan.steps[*node].parent; parent >= 0) {
            m_nodes[parent].leastBelow += state.leastOwn + state.leastBelow;
        }
    }
    const NodeState& root = m_nodes[pattern.subject];
    for (const int node : plan.order) {
        NodeState& state = m_nodes[node];
        state.budget = threshold - (root.leastOwn + root.leastBelow) + (state.leastOwn + state.leastBelow);
    }
}

RunValues& MatchingGraph::valuesOf(int node, const Spot& inRun) {
    const NodeState& state = m_nodes[node];
    const std::vector<Run>& runs = inRun.stretch->shape().runs;
    RunValues*& ofStretch = state.byStretch[inRun.stretch->position() - state.firstStretch];
    if (ofStretch == nullptr) {
        ofStretch = allocate<RunValues>(runs.size());
    }
    RunValues& values = ofStretch[inRun.run - runs.data()];
    if (values.leastOwn == RunValues::unknown) {
        values.first = inRun;
        values.span = inRun.run->span.within(state.reach);
        values.leastOwn = std::max(state.leastOwn, m_scorer.leastNodeCost(node, inRun));
        m_counts.considered[node] += values.span.count();
    }
    return values;
}

ChildOptions MatchingGraph::findOptions(int node, const RunValues& parent, int child, Cost room) {
    const TickSpan delays = m_scorer.pattern().link(node, child).delays;
    const TickSpan window =
        TickSpan{parent.span.first + delays.first, parent.span.last + delays.last}.within(m_nodes[child].reach);
    const std::size_t firstFound = m_found.size();
    ChildOptions result;
    m_scorer.reader().forRuns(parent.first, window, [&](const Spot& spot) {
        Tally identity;
        if (!m_scorer.addIdentity(node, parent.first, child, spot, identity)) {
            return;
        }
        const RunValues& values = valuesOf(child, spot);
        Cost least = plus(values.leastOwn + m_nodes[child].leastBelow, identity.total);
        if (least <= room) {
            const Cost pair =
                plus(identity.total, m_scorer.leastRelationsCost(node, *parent.first.run, child, *spot.run));
            least = plus(least - identity.total, pair);
            least = least <= room ? plus(solve(child, spot).least, pair) : least;
        }
        if (least <= room && values.costs != nullptr) {
            m_found.push_back({least, identity.total, &values});
        } else {
            result.leftOut = std::min(result.leftOut, least);
        }
    });
    const std::span options(allocate<ChildOption>(m_found.size() - firstFound), m_found.size() - firstFound);
    std::copy(m_found.begin() + std::ptrdiff_t(firstFound), m_found.end(), options.begin());
    m_found.resize(firstFound);
    std::ranges::sort(options, {}, &ChildOption::least);
    result.options = options;
    return result;
}

Cost MatchingGraph::bestOption(int node, const Spot& spot, int child, const ChildOptions& options) const {
    const TickSpan window = m_scorer.pattern().link(node, child).delays.shifted(spot.tick);
    Cost best = options.leftOut;
    for (const ChildOption& option : options.options) {
        if (option.least >= best) {
            break;
        }
        const TickSpan ticks = option.values->span.within(window);
        for (Tick tick = ticks.first; tick <= ticks.last && best > option.least; ++tick) {
            Tally tally{.limit = best - 1, .total = plus(option.values->costAt(tick), option.identityCost)};
            if (tally.total < best &&
                m_scorer.addRelations(node, spot, child, option.values->spotAt(tick), tally, Durations::LeftOut)) {
                best = tally.total;
            }
        }
    }
    return best;
}

Cost MatchingGraph::solveTick(int node, RunValues& values, Tick tick, Cost leastBelow) {
    const Spot spot = values.spotAt(tick);
    Tally tally{.limit = m_nodes[node].budget, .total = leastBelow};
    if (!m_scorer.addNode(node, spot, tally)) {
        return tally.total;
    }
    for (const int child : m_plan.steps[node].children) {
        ChildOptions& options = values.children[m_plan.steps[child].slot];
        const Cost best = bestOption(node, spot, child, options);
        options.best[tick - values.span.first] = best;
        tally.total = plus(tally.total - options.least(), best);
        if (tally.total > tally.limit) {
            return tally.total;
        }
    }
    ++m_counts.kept[node];
    return tally.total;
}

const RunValues& MatchingGraph::solve(int node, const Spot& inRun) {
    RunValues& values = valuesOf(node, inRun);
    if (values.least != RunValues::unknown) {
        return values;
    }
    const NodeState& state = m_nodes[node];
    const std::vector<int>& children = m_plan.steps[node].children;
    values.least = plus(values.leastOwn, state.leastBelow);
    const NodeTest& test = m_scorer.pattern().nodes[node];
    const Cost withDuration =
        plus(values.least, test.durationTerm.admit(leastDurationCost(test.duration, inRun.run->ticksLeft)));
    if (withDuration > state.budget) {
        values.least = withDuration;
        return values;
    }
    m_progress.throwIfCancelled();
    values.children = allocate<ChildOptions>(children.size());
    Cost leastBelow = state.leastBelow;
    Cost leastOfOptions = 0;
    for (const int child : children) {
        leastBelow -= m_nodes[child].leastOwn + m_nodes[child].leastBelow;
        ChildOptions& options = values.children[m_plan.steps[child].slot];
        options = findOptions(node, values, child, state.budget - values.leastOwn - leastBelow - leastOfOptions);
        leastOfOptions = plus(leastOfOptions, options.least());
        values.least = plus(values.leastOwn + leastBelow, leastOfOptions);
        if (values.least > state.budget) {
            return values;
        }
        options.best = allocate<Cost>(values.span.count());
    }
    values.costs = allocate<Cost>(values.span.count());
    values.surcharges = allocate<Cost>(values.span.count());
    Cost least = impossible;
    for (Tick tick = values.span.first; tick <= values.span.last; ++tick) {
        values.costs[tick - values.span.first] = std::max(values.least, solveTick(node, values, tick, leastOfOptions));
        least = std::min(least, values.costAt(tick));
    }
    values.least = least;
    return values;
}

} // namespace stakeout

#include "search/completer.h"

namespace stakeout {

Completer::Completer(const Scorer& scorer, const Plan& plan, const Progress& progress)
    : m_scorer(scorer), m_plan(plan), m_progress(progress), m_current(plan.order.size()), m_values(plan.order.size()),
      m_choices(plan.order.size()), m_others(plan.order.size()) {
    for (std::size_t depth = 0; depth < plan.order.size(); ++depth) {
        std::ranges::remove_copy(std::span(plan.order).first(depth), std::back_inserter(m_others[depth]),
                                 plan.steps[plan.order[depth]].parent);
    }
}

void Completer::start(const RunValues& subject, Tick tick, Cost threshold) {
    m_current[m_plan.order.front()] = subject.spotAt(tick);
    m_values[m_plan.order.front()] = &subject;
    m_best.clear();
    m_limit = threshold;
    m_leastOver = impossible;
}

bool Completer::isOver(Cost bound) {
    if (bound > m_limit) {
        m_leastOver = std::min(m_leastOver, bound);
    }
    return bound > m_limit;
}

void Completer::addChoices(std::vector<Choice>& choices, int depth, const ChildOption& option, TickSpan window,
                           Cost base, std::span<const int> others) {
    const int node = m_plan.order[depth];
    const Plan::Step& step = m_plan.steps[node];
    const RunValues& values = *option.values;
    Tally identities{.total = base};
    Cost leastRelations = 0;
    for (const int other : others) {
        m_scorer.addIdentity(other, m_current[other], node, values.first, identities);
        leastRelations =
            plus(leastRelations, m_scorer.leastRelationsCost(other, *m_current[other].run, node, *values.first.run));
    }
    if (isOver(plus(identities.total + leastRelations, option.least))) {
        return;
    }
    for (Tick tick = window.first; tick <= window.last; ++tick) {
        const Spot spot = values.spotAt(tick);
        Tally tally{.limit = m_limit, .total = plus(identities.total + option.identityCost, values.costAt(tick))};
        const auto addRelationsTo = [&](int other) {
            return m_scorer.addRelations(other, m_current[other], node, spot, tally);
        };
        if (tally.total <= m_limit && addRelationsTo(step.parent)) {
            std::ranges::all_of(others, addRelationsTo);
        }
        if (!isOver(tally.total)) {
            choices.push_back({tally.total, spot, &values});
        }
    }
}

std::vector<Completer::Choice>& Completer::choicesAt(int depth, Cost bound, bool treeOnly) {
    const int node = m_plan.order[depth];
    const Plan::Step& step = m_plan.steps[node];
    const RunValues& parent = *m_values[step.parent];
    const ChildOptions& options = parent.children[step.slot];
    const Cost base = bound - options.best[m_current[step.parent].tick - parent.span.first];
    const std::span<const int> others = treeOnly ? std::span<const int>() : m_others[depth];
    const auto windowFrom = [&](int other) {
        return m_scorer.pattern().link(other, node).delays.shifted(m_current[other].tick);
    };
    TickSpan window = windowFrom(step.parent);
    for (const int other : others) {
        window = window.within(windowFrom(other));
    }
    std::vector<Choice>& choices = m_choices[depth];
    choices.clear();
    isOver(plus(base, options.leftOut));
    for (const ChildOption& option : options.options) {
        if (isOver(base + option.least)) {
            break;
        }
        if (const TickSpan ticks = window.within(option.values->span); !ticks.isEmpty()) {
            addChoices(choices, depth, option, ticks, base, others);
        }
    }
    if (step.twin >= 0 && !treeOnly) {
        std::erase_if(choices, [&](const Choice& choice) { return choice.spot.precedes(m_current[step.twin]); });
    }
    std::sort(choices.begin(), choices.end());
    return choices;
}

bool Completer::comesAfterBest(int depth) const {
    for (const int node : std::span(m_plan.order).first(depth + 1)) {
        if (m_current[node] != m_best[node]) {
            return m_best[node].precedes(m_current[node]);
        }
    }
    return false;
}

void Completer::descend(int depth, Cost bound) {
    if (depth == int(m_plan.order.size())) {
        m_best = m_current;
        m_limit = bound;
        return;
    }
    m_progress.throwIfCancelled();
    const int node = m_plan.order[depth];
    for (const Choice& choice : choicesAt(depth, bound, false)) {
        m_current[node] = choice.spot;
        m_values[node] = choice.values;
        if (choice.bound > m_limit || (choice.bound == m_limit && !m_best.empty() && comesAfterBest(depth))) {
            break;
        }
        descend(depth + 1, choice.bound);
    }
}

Completion Completer::best(const RunValues& subject, Tick tick, Cost threshold) {
    start(subject, tick, threshold);
    descend(1, subject.costAt(tick));
    return {m_best.empty() ? m_leastOver : m_limit, m_best};
}

Completion Completer::bestOfTree(const RunValues& subject, Tick tick) {
    start(subject, tick, subject.costAt(tick));
    for (int depth = 1; depth < int(m_plan.order.size()); ++depth) {
        const Choice& choice = choicesAt(depth, m_limit, true).front();
        m_current[m_plan.order[depth]] = choice.spot;
        m_values[m_plan.order[depth]] = choice.values;
    }
    Tally tally;
    m_scorer.addAll(m_current, tally);
    return {tally.total, m_current};
}

} // namespace stakeout

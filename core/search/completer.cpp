#include "search/completer.h"

namespace stakeout {

Completer::Completer(const Scorer& scorer, const Plan& plan, Heartbeat heartbeat)
    : m_scorer(scorer), m_plan(plan), m_heartbeat(std::move(heartbeat)), m_current(plan.order.size()),
      m_values(plan.order.size()), m_levels(plan.order.size()) {
    for (std::size_t depth = 0; depth < plan.order.size(); ++depth) {
        std::ranges::remove_copy(std::span(plan.order).first(depth), std::back_inserter(m_levels[depth].others),
                                 plan.steps[plan.order[depth]].parent);
        m_levels[depth].before = depth == 0 ? 0 : m_levels[depth - 1].before | 1U << plan.order[depth - 1];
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

void Completer::addChoices(int depth, const ChildOption& option, TickSpan window, Cost base,
                           std::span<const int> others) {
    const int node = m_plan.order[depth];
    const Plan::Step& step = m_plan.steps[node];
    const RunValues& values = *option.values;
    Tally identities{.total = base};
    Cost leastRelations = 0;
    for (const int other : others) {
        const Cost before = identities.total;
        m_scorer.addIdentity(other, m_current[other], node, values.first, identities);
        m_levels[depth].blame.runs |= identities.total > before ? 1U << other : 0;
        leastRelations =
            plus(leastRelations, m_scorer.leastRelationsCost(other, *m_current[other].run, node, *values.first.run));
    }
    if (isOver(plus(identities.total + leastRelations, option.least))) {
        return;
    }
    for (Tick tick = window.first; tick <= window.last; ++tick) {
        const Spot spot = values.spotAt(tick);
        const Cost surcharge = values.surchargeAt(tick);
        Tally tally{.limit = m_limit,
                    .total = plus(identities.total + option.identityCost, plus(values.costAt(tick), surcharge))};
        const auto addRelationsTo = [&](int other) {
            return m_scorer.addRelations(other, m_current[other], node, spot, tally,
                                         m_treeOnly ? Durations::LeftOut : Durations::Counted);
        };
        if (tally.total <= m_limit && std::ranges::all_of(others, addRelationsTo) && addRelationsTo(step.parent) &&
            !m_treeOnly) {
            m_scorer.addNodeDuration(node, spot, tally);
        }
        if (!isOver(tally.total)) {
            m_levels[depth].choices.push_back({tally.total - surcharge, spot, &values});
        }
    }
}

Completer::Level& Completer::choicesAt(int depth, Cost bound) {
    const int node = m_plan.order[depth];
    const Plan::Step& step = m_plan.steps[node];
    const RunValues& parent = *m_values[step.parent];
    const ChildOptions& options = parent.children[step.slot];
    const Cost base = bound - options.best[m_current[step.parent].tick - parent.span.first];
    const std::span<const int> others = m_treeOnly ? std::span<const int>() : m_levels[depth].others;
    const auto windowFrom = [&](int other) {
        return m_scorer.pattern().link(other, node).delays.shifted(m_current[other].tick);
    };
    TickSpan window = windowFrom(step.parent);
    Level& level = m_levels[depth];
    level.blame = {1U << step.parent, 0};
    for (const int other : others) {
        const TickSpan narrowed = window.within(windowFrom(other));
        if (narrowed != window || !m_scorer.pattern().link(other, node).edges.empty() || other == step.twin) {
            level.blame.ticks |= 1U << other;
        }
        window = narrowed;
    }
    std::vector<Choice>& choices = level.choices;
    choices.clear();
    isOver(plus(base, options.leftOut));
    for (const ChildOption& option : options.options) {
        if (isOver(base + option.least)) {
            break;
        }
        if (const TickSpan ticks = window.within(option.values->span); !ticks.isEmpty()) {
            addChoices(depth, option, ticks, base, others);
        }
    }
    if (step.twin >= 0 && !m_treeOnly) {
        std::erase_if(choices, [&](const Choice& choice) { return choice.spot.precedes(m_current[step.twin]); });
    }
    std::sort(choices.begin(), choices.end());
    return level;
}

bool Completer::comesAfterBest(int depth) const {
    for (const int node : std::span(m_plan.order).first(depth + 1)) {
        if (m_current[node] != m_best[node]) {
            return m_best[node].precedes(m_current[node]);
        }
    }
    return false;
}

Completer::Blame Completer::descendFrom(int depth, const Choice& choice) {
    const Cost leastOverBefore = std::exchange(m_leastOver, impossible);
    const Blame below = descend(depth + 1, choice.bound);
    if (((below.ticks | below.runs) & m_levels[depth].before) == 0) {
        choice.values->surchargeAt(choice.spot.tick) =
            m_leastOver < impossible ? m_leastOver - choice.bound : impossible;
    }
    m_leastOver = std::min(m_leastOver, leastOverBefore);
    return below;
}

// Choices come by rising cost, so a dead end that a node is not to blame for awaits all its later choices too.
Completer::Blame Completer::descend(int depth, Cost bound) {
    if (depth == int(m_plan.order.size())) {
        m_best = m_current;
        m_limit = bound;
        return {Blame::everyone};
    }
    if (++m_descents % 64 == 0) {
        m_heartbeat({m_limit, m_best});
    }
    const int node = m_plan.order[depth];
    const Level& level = choicesAt(depth, bound);
    std::vector<const RunValues*> deadRuns;
    Blame blame;
    for (const Choice& choice : level.choices) {
        m_current[node] = choice.spot;
        m_values[node] = choice.values;
        if (choice.bound > m_limit) {
            break;
        }
        if (choice.bound == m_limit && !m_best.empty() && comesAfterBest(depth)) {
            return {Blame::everyone};
        }
        if (std::ranges::count(deadRuns, choice.values) > 0) {
            continue;
        }
        const Blame below = descendFrom(depth, choice);
        blame = blame | below;
        if ((below.ticks >> node & 1U) != 0) {
            continue;
        }
        if ((below.runs >> node & 1U) == 0) {
            // A choice that cost nothing extra could not have been bettered by any other node.
            return choice.bound == bound ? below : blame | level.blame;
        }
        deadRuns.push_back(choice.values);
    }
    return blame | level.blame;
}

Completion Completer::best(const RunValues& subject, Tick tick, Cost threshold) {
    start(subject, tick, threshold);
    m_treeOnly = false;
    Tally tally{.limit = threshold, .total = subject.costAt(tick)};
    m_scorer.addNodeDuration(m_plan.order.front(), subject.spotAt(tick), tally);
    if (!isOver(tally.total)) {
        descend(1, tally.total);
    }
    return {m_best.empty() ? m_leastOver : m_limit, m_best};
}

Completion Completer::bestOfTree(const RunValues& subject, Tick tick) {
    start(subject, tick, subject.costAt(tick));
    m_treeOnly = true;
    for (int depth = 1; depth < int(m_plan.order.size()); ++depth) {
        const Choice& choice = choicesAt(depth, m_limit).choices.front();
        m_current[m_plan.order[depth]] = choice.spot;
        m_values[m_plan.order[depth]] = choice.values;
    }
    Tally tally;
    m_scorer.addAll(m_current, tally);
    return {tally.total, m_current};
}

} // namespace stakeout

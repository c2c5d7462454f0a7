#include "search/matching_graph.h"

#include "search/option_stream.h"
#include "search/partners.h"

#include <cassert>

namespace stakeout::search {

template <typename Value>
Value* MatchingGraph::allocate(std::size_t count) {
    Value* values = std::pmr::polymorphic_allocator<Value>(&m_memory).allocate(count);
    std::uninitialized_value_construct_n(values, count);
    m_bytes += std::span(values, count).size_bytes();
    return values;
}

MatchingGraph::MatchingGraph(const Scorer& scorer, const SearchPlan& plan, int recording, TickSpan subjects,
                             std::span<const Cost> nodeBounds, Cost threshold, MatchCounts& counts,
                             const Progress& progress)
    : m_scorer(scorer), m_plan(plan), m_counts(counts), m_progress(progress), m_nodes(plan.order.size()),
      m_threshold(threshold) {
    const CompiledQuery& compiled = scorer.compiled();
    for (auto node = plan.order.rbegin(); node != plan.order.rend(); ++node) {
        NodeState& state = m_nodes[*node];
        const TickSpan delays = compiled.between(compiled.subject, *node).delays;
        state.reach = {subjects.first + delays.first, subjects.last + delays.last};
        state.chunks = scorer.reader().catalogue().chunksOver(recording, state.reach);
        state.byChunk = allocate<RunCosts**>(state.chunks.end - state.chunks.first);
        state.ownBound = nodeBounds[*node];
        if (const int parent = plan.steps[*node].parent; parent >= 0) {
            m_nodes[parent].descendantsBound += state.ownBound + state.descendantsBound;
        }
    }
    const NodeState& root = m_nodes[compiled.subject];
    for (const int node : plan.order) {
        NodeState& state = m_nodes[node];
        state.budget = threshold - (root.ownBound + root.descendantsBound) + (state.ownBound + state.descendantsBound);
    }
    m_byTicks.reset(new MatchingGraph(this));
}

MatchingGraph::MatchingGraph(MatchingGraph* byRuns)
    : m_scorer(byRuns->m_scorer), m_plan(byRuns->m_plan), m_counts(byRuns->m_counts), m_progress(byRuns->m_progress),
      m_byRuns(byRuns), m_threshold(byRuns->m_threshold) {
    for (const NodeState& state : byRuns->m_nodes) {
        m_nodes.push_back({.reach = state.reach,
                           .chunks = state.chunks,
                           .byChunk = allocate<RunCosts**>(state.chunks.end - state.chunks.first),
                           .descendantsBound = state.descendantsBound,
                           .ownBound = state.ownBound,
                           .budget = state.budget});
    }
}

RunCosts* MatchingGraph::newTable(int node, const index::Observation& inRun) {
    const NodeState& state = m_nodes[node];
    const TickSpan span = inRun.run->span.within(state.reach);
    m_counts.considered[node] += grain() == Grain::Runs || m_plan.isTreeOnly ? span.count() : 0;
    Cost ownBound = std::max(state.ownBound, m_scorer.nodeLowerBound(node, inRun));
    if (grain() == Grain::Runs && ownBound < impossible) {
        ownBound = plus(ownBound, m_scorer.nodeDurationLowerBound(node, inRun));
    }
    if (ownBound == impossible) {
        return &m_ruledOut;
    }
    RunCosts* table = allocate<RunCosts>(1);
    *table = {.first = inRun, .span = span, .ownBound = ownBound};
    return table;
}

RunCosts& MatchingGraph::tableOf(int node, const index::Observation& inRun) {
    const NodeState& state = m_nodes[node];
    RunCosts**& ofChunk = state.byChunk[inRun.chunk->position() - state.chunks.first];
    if (ofChunk == nullptr) {
        ofChunk = allocate<RunCosts*>(inRun.chunk->layout().runs.size());
    }
    RunCosts*& table = ofChunk[inRun.chunk->positionOf(*inRun.run)];
    if (table == nullptr) {
        table = newTable(node, inRun);
    }
    return *table;
}

const Envelope& MatchingGraph::envelopeOf(const RunCosts& table) {
    if (table.envelope == nullptr) {
        Envelope* envelope = allocate<Envelope>(1);
        *envelope = Envelope::measured(table.first, table.span);
        table.envelope = envelope;
    }
    return *table.envelope;
}

Cost MatchingGraph::boundFrom(const index::Observation& parent, int child, const ChildOption& option) {
    const SearchPlan::Step& step = m_plan.steps[child];
    if (!step.isPlacedAcrossWindow) {
        return option.bound;
    }
    const Cost relations = m_scorer.relationsLowerBound(
        step.parent, Envelope::measured(parent, {parent.tick, parent.tick}), child, envelopeOf(*option.table));
    return std::max(option.bound, plus(option.table->bound + option.identityCost, relations));
}

Cost MatchingGraph::boundBeforeSolving(int node, const index::Observation& inRun) {
    const Cost bound = plus(tableOf(node, inRun).ownBound, m_nodes[node].descendantsBound);
    return bound < impossible && grain() == Grain::Ticks ? plus(bound, m_scorer.nodeDurationLowerBound(node, inRun))
                                                         : bound;
}

Cost MatchingGraph::relaxedBound(int node, const index::Observation& inRun) {
    // It counts durations that the paper's tree does not.
    return grain() == Grain::Ticks && !m_plan.isTreeOnly ? m_byRuns->solve(node, inRun).bound : 0;
}

Cost MatchingGraph::edgesLowerBound(int node, const RunCosts& parent, int child, const RunCosts& table) {
    const index::Observation& inRun = table.first;
    const Cost relations = grain() == Grain::Ticks && m_plan.steps[child].isPlacedAcrossWindow
                               ? m_scorer.relationsLowerBound(node, envelopeOf(parent), child, envelopeOf(table))
                               : m_scorer.relationsLowerBound(node, parent.first, child, inRun);
    const bool countsDurations = grain() == Grain::Runs || m_plan.steps[node].isBelowWindow;
    return countsDurations ? plus(relations, m_scorer.edgeDurationsLowerBound(node, parent.first, child, inRun))
                           : relations;
}

RunTree& MatchingGraph::treeOf(int node, int chunk) {
    NodeState& state = m_nodes[node];
    const auto position = std::size_t(chunk - state.chunks.first);
    state.trees.resize(std::max(state.trees.size(), position + 1));
    std::unique_ptr<RunTree>& tree = state.trees[position];
    if (!tree) {
        m_progress.throwIfCancelled();
        std::vector<RunTree::Group> leaves;
        m_scorer.reader().forRuns(
            index::ChunkRange{chunk, chunk + 1}, state.reach, [&](const index::Observation& first) {
                if (const Cost bound = boundBeforeSolving(node, first); bound < impossible) {
                    const Envelope envelope = m_scorer.envelopeOf(node, first, first.run->span.within(state.reach));
                    leaves.push_back({.envelope = envelope, .bound = bound, .run = first.run});
                }
            });
        const bool bySlice = mustBeItsParent(node);
        tree = std::make_unique<RunTree>(m_scorer.reader().chunk(chunk), std::move(leaves),
                                         bySlice ? RunTree::Roots::BySlice : RunTree::Roots::ByKind,
                                         !bySlice && m_plan.steps[node].dependsOnPlace);
        m_bytes += tree->bytes();
    }
    return *tree;
}

TickSpan MatchingGraph::windowOf(int child, const RunCosts& parent) const {
    const NodePair& nodePair = m_scorer.compiled().between(m_plan.steps[child].parent, child);
    return windowOfSecond(nodePair, parent.span).within(m_nodes[child].reach);
}

bool MatchingGraph::mustBeItsParent(int node) const {
    return mustBeSame(m_scorer.compiled().between(m_plan.steps[node].parent, node));
}

ChildOptions MatchingGraph::findOptions(int node, const RunCosts& parent, int child, Cost budget) {
    std::ptrdiff_t runs = 0;
    if (m_scorer.compiled().between(node, child).delays.count() > 1) {
        const TickSpan window = windowOf(child, parent);
        const index::ChunkRange chunks = m_scorer.reader().chunksOver(parent.first, window);
        for (int chunk = chunks.first; chunk < chunks.end && runs <= m_plan.maxListedRuns; ++chunk) {
            runs += std::ssize(m_scorer.reader().chunk(chunk).runsAround(window));
        }
    }
    if (runs <= m_plan.maxListedRuns) {
        return listOptions(node, parent, child, budget);
    }
    OptionStream stream;
    stream.start(*this, child, parent);
    Cost bound = stream.frontBound();
    while (bound <= budget && !stream.advance()) {
        bound = stream.frontBound();
    }
    return {.isListed = false, .prunedBound = bound};
}

ChildOptions MatchingGraph::listOptions(int node, const RunCosts& parent, int child, Cost budget) {
    std::vector<ChildOption>& found = m_nodes[child].found;
    found.clear();
    ChildOptions result;
    const NodePair& nodePair = m_scorer.compiled().between(node, child);
    forPartners(m_scorer.reader(), nodePair, m_plan.steps[child].indexedRelation, parent.first, windowOf(child, parent),
                [&](const index::Observation& observation) {
                    const RunCosts& table = tableOf(child, observation);
                    CostSum identity;
                    if (table.ownBound == impossible ||
                        !m_scorer.addIdentity(node, parent.first, child, observation, identity)) {
                        return;
                    }
                    // Each bound is tighter and slower than the last: the child alone, with the edge, with its relaxed
                    // subtree, and with its solved one.
                    Cost bound = plus(table.ownBound + m_nodes[child].descendantsBound, identity.total);
                    if (bound <= budget) {
                        const Cost edgeBound = plus(identity.total, edgesLowerBound(node, parent, child, table));
                        bound = plus(bound - identity.total, edgeBound);
                        if (bound <= budget) {
                            bound = plus(relaxedBound(child, observation), edgeBound);
                        }
                        if (bound <= budget) {
                            bound = plus(solve(child, observation).bound, edgeBound);
                        }
                    }
                    if (bound <= budget && table.costs != nullptr) {
                        found.push_back({bound, identity.total, &table});
                    } else {
                        result.prunedBound = std::min(result.prunedBound, bound);
                    }
                });
    std::ranges::sort(found, {},
                      [](const ChildOption& option) { return std::pair(option.bound, option.table->span.first); });
    result.options = found;
    return result;
}

void MatchingGraph::keepOptions(int child, ChildOptions& options) {
    // Below a window, a table may be solved for every run of an hour. Long lists are kept only while memory is ample.
    constexpr int listedRunsPerKept = 16;
    constexpr std::size_t ampleBytesPerListedRun = 16 << 10;
    if (m_plan.steps[child].isBelowWindow && std::ssize(options.options) > m_plan.maxListedRuns / listedRunsPerKept &&
        m_bytes > ampleBytesPerListedRun * m_plan.maxListedRuns) {
        options = {.isListed = false, .prunedBound = options.bound(), .best = options.best};
        return;
    }
    const std::span kept(allocate<ChildOption>(options.options.size()), options.options.size());
    std::ranges::copy(options.options, kept.begin());
    options.options = kept;
}

Cost MatchingGraph::bestOption(int node, const index::Observation& observation, int child, const ChildOptions& options,
                               Cost budget) {
    const TickSpan window = m_scorer.compiled().between(node, child).delays.shifted(observation.tick);
    const Durations durations = m_plan.steps[node].isBelowWindow ? Durations::Counted : Durations::LeftOut;
    Cost best = options.prunedBound;
    for (const ChildOption& option : options.options) {
        if (option.bound >= best) {
            break;
        }
        const TickSpan ticks = option.table->span.within(window);
        if (ticks.isEmpty()) {
            continue;
        }
        const Cost bound = boundFrom(observation, child, option);
        if (bound > budget) {
            best = std::min(best, bound);
        }
        // Delays cost more towards a window's ends, so its middle is tried first.
        Tick tick = std::max(ticks.first, std::min(ticks.last, window.first + window.count() / 2));
        for (Tick left = ticks.count(); left > 0 && best > bound; --left) {
            CostSum sum{.limit = std::min(best - 1, budget),
                        .total = plus(option.table->costAt(tick), option.identityCost)};
            if (sum.total <= sum.limit) {
                m_scorer.addRelations(node, observation, child, option.table->observationAt(tick), sum, durations);
            }
            best = std::min(best, std::max(sum.total, bound));
            tick = tick < ticks.last ? tick + 1 : ticks.first;
        }
    }
    return best;
}

Cost MatchingGraph::solveTick(int node, RunCosts& table, Tick tick, Cost optionsBound) {
    const index::Observation observation = table.observationAt(tick);
    CostSum sum{.limit = m_nodes[node].budget, .total = optionsBound};
    if (!m_scorer.addNode(node, observation, sum)) {
        return sum.total;
    }
    for (const int child : m_plan.steps[node].children) {
        ChildOptions& options = table.children[m_plan.steps[child].slot];
        const Cost best = bestOption(node, observation, child, options, sum.limit - (sum.total - options.bound()));
        options.best[tick - table.span.first] = best;
        // The child's bound gives way to its cost at this tick.
        sum.total = plus(sum.total - options.bound(), best);
        if (sum.total > sum.limit) {
            return sum.total;
        }
    }
    if (m_plan.steps[node].isBelowWindow && !m_scorer.addNodeDuration(node, observation, sum)) {
        return sum.total;
    }
    assert(sum.total >= table.bound);
    ++m_counts.kept[node];
    return sum.total;
}

void MatchingGraph::solveTicks(int node, RunCosts& table, Cost optionsBound) {
    Cost minCost = impossible;
    for (Tick tick = table.span.first; tick <= table.span.last; ++tick) {
        table.costs[tick - table.span.first] = std::max(table.bound, solveTick(node, table, tick, optionsBound));
        minCost = std::min(minCost, table.costAt(tick));
    }
    table.bound = minCost;
}

const RunCosts& MatchingGraph::solve(int node, const index::Observation& inRun) {
    RunCosts& table = tableOf(node, inRun);
    if (table.bound != RunCosts::unknown) {
        return table;
    }
    const NodeState& state = m_nodes[node];
    const std::vector<int>& children = m_plan.steps[node].children;
    table.bound = plus(table.ownBound, state.descendantsBound);
    Cost quickBound = boundBeforeSolving(node, inRun);
    if (quickBound <= state.budget) {
        quickBound = relaxedBound(node, inRun);
    }
    if (quickBound > state.budget) {
        table.bound = quickBound;
        return table;
    }
    m_progress.throwIfCancelled();
    table.children = allocate<ChildOptions>(children.size());
    // Child by child, the summaries' bound gives way to that of the child's best option.
    Cost descendantsBound = state.descendantsBound;
    Cost optionsBound = 0;
    for (const int child : children) {
        descendantsBound -= m_nodes[child].ownBound + m_nodes[child].descendantsBound;
        ChildOptions& options = table.children[m_plan.steps[child].slot];
        options = findOptions(node, table, child, state.budget - table.ownBound - descendantsBound - optionsBound);
        optionsBound = plus(optionsBound, options.bound());
        table.bound = plus(table.ownBound + descendantsBound, optionsBound);
        if (table.bound > state.budget) {
            return table;
        }
    }
    const Tick entries = grain() == Grain::Runs ? 1 : table.span.count();
    table.costs = allocate<Cost>(entries);
    table.learnedPenalties = allocate<Cost>(entries);
    for (ChildOptions& options : std::span(table.children, children.size())) {
        options.best = allocate<Cost>(entries);
        options.best[0] = options.bound();
    }
    table.costs[0] = table.bound;
    if (grain() == Grain::Ticks) {
        solveTicks(node, table, optionsBound);
    }
    for (const int child : children) {
        keepOptions(child, table.children[m_plan.steps[child].slot]);
    }
    return table;
}

} // namespace stakeout::search

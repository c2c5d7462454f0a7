#include "search/chunk_search.h"

#include <cassert>

namespace stakeout::search {
namespace {

constexpr std::chrono::milliseconds interimInterval{100};
/// For each thread. Graphs that are shared between chunks are dropped when they and their chunks grow beyond this.
constexpr std::size_t maxSharedBytes = std::size_t(256) << 20;

} // namespace

ChunkSearch::ChunkSearch(const index::Index& index, const CompiledQuery& compiled, const SearchPlan& plan,
                         bool treeOnly, const Progress& progress)
    : m_reader(index), m_scorer(compiled, m_reader), m_plan(plan), m_treeOnly(treeOnly), m_progress(progress),
      m_solver(m_scorer, plan, [this](const ScoredGrounding& underWay) { heartbeat(underWay); }) {}

void ChunkSearch::heartbeat(const ScoredGrounding& underWay) {
    m_progress.throwIfCancelled();
    if (!m_task->onSlow || std::chrono::steady_clock::now() < m_nextInterim) {
        return;
    }
    std::vector<Episode> interim = m_found.episodes;
    if (const ScoredGrounding& best = underWay.grounding.empty() ? m_incumbent : underWay; !best.grounding.empty()) {
        interim.push_back(growEpisode(m_scorer, best.grounding, best.cost));
    }
    m_task->onSlow(std::move(interim));
    m_nextInterim = std::chrono::steady_clock::now() + interimInterval;
}

MatchingGraph& ChunkSearch::graphFor(const ChunkTask& task) {
    std::size_t bytes = m_reader.bytesHeld();
    for (const auto& [recording, graph] : m_graphs) {
        bytes += graph.bytes();
    }
    if (!task.sharesGraph || !m_graphsAreShared || bytes > maxSharedBytes) {
        m_graphs.clear();
        m_reader.trim();
    }
    m_graphsAreShared = task.sharesGraph;
    std::erase_if(m_graphs, [&](const auto& entry) { return entry.second.threshold() < task.threshold; });
    const int recording = m_reader.catalogue().chunks[task.chunk].recording;
    const TickSpan subjects =
        task.sharesGraph ? m_reader.catalogue().spanOf(recording) : task.spans.front().joined(task.spans.back());
    return m_graphs
        .try_emplace(recording, m_scorer, m_plan, recording, subjects, task.nodeBounds, task.threshold, m_counts,
                     m_progress)
        .first->second;
}

void ChunkSearch::push(const Candidate& candidate) {
    if (candidate.cost > m_task->threshold) {
        m_found.boundOfRest = std::min(m_found.boundOfRest, candidate.cost);
        return;
    }
    m_heap.push_back(candidate);
    std::ranges::push_heap(m_heap, std::greater());
}

void ChunkSearch::pushTicks(const Candidate& run, const RunCosts& table) {
    if (table.bound > m_task->threshold) {
        push({.cost = table.bound});
        return;
    }
    for (Tick tick = run.tick; tick <= run.lastTick; ++tick) {
        push({.cost = table.costAt(tick),
              .tick = tick,
              .slice = run.slice,
              .state = Candidate::State::Untried,
              .lastTick = tick,
              .run = run.run});
    }
}

void ChunkSearch::solve(Candidate candidate, const RunCosts& table, const SuppressionSet& ranked) {
    // The incumbent will suppress most candidates, so the first try only has to show that they cost more.
    const bool isFirstTry = candidate.state == Candidate::State::Untried;
    const Cost limit = isFirstTry ? std::max(m_incumbent.cost, candidate.cost) : m_task->threshold;
    m_counts.fullGraphChecks += isFirstTry ? 1 : 0;
    m_showing.clear();
    ranked.findShowing(sliceKeyOf(table.first), candidate.tick, m_showing);
    m_foundCoverage.findShowing(sliceKeyOf(table.first), candidate.tick, m_showing);
    ScoredGrounding solved = m_treeOnly ? m_solver.bestOfTree(table, candidate.tick, m_task->threshold)
                                        : m_solver.best(table, candidate.tick, limit, m_showing);
    candidate.cost = solved.cost;
    candidate.state = Candidate::State::Deferred;
    if (!solved.grounding.empty() && solved.cost <= m_task->threshold) {
        candidate.state = Candidate::State::Solved;
        candidate.grounding = std::uint32_t(m_groundings.size());
        m_groundings.push_back(solved.grounding);
        if (solved.cost <= m_incumbent.cost) {
            m_incumbent = std::move(solved);
        }
    }
    push(candidate);
}

void ChunkSearch::take(Candidate candidate, const SuppressionSet& ranked) {
    const Grounding grounding = std::move(m_groundings[candidate.grounding]);
    if (const Seed seed(m_scorer.compiled(), grounding);
        !m_foundCoverage.suppresses(seed) && !ranked.suppresses(seed)) {
        assert(m_found.episodes.empty() || m_found.episodes.back().cost <= candidate.cost);
        m_found.episodes.push_back(growEpisode(m_scorer, grounding, candidate.cost));
        m_foundCoverage.add(m_found.episodes.back().coverage);
        assert(m_foundCoverage.suppresses(seed));
    }
    // The paper has one grounding for each instant of the subject.
    if (!m_treeOnly) {
        candidate.state = Candidate::State::Untried;
        push(candidate);
    }
}

ChunkResult ChunkSearch::find(const ChunkTask& task, const SuppressionSet& ranked) {
    MatchingGraph& graph = graphFor(task);
    m_solver.use(graph);
    m_task = &task;
    m_found = {};
    m_foundCoverage = {};
    m_heap.clear();
    m_groundings.clear();
    m_incumbent = {task.threshold, {}};
    m_nextInterim = std::chrono::steady_clock::now() + interimInterval;
    const int subject = m_scorer.compiled().subject;
    const index::Chunk& chunk = m_reader.chunk(task.chunk);
    for (const TickSpan span : task.spans) {
        m_reader.forRuns(index::ChunkRange{task.chunk, task.chunk + 1}, span, [&](const index::Observation& first) {
            push({.cost = graph.boundBeforeSolving(subject, first),
                  .tick = first.tick,
                  .slice = first.run->slice,
                  .lastTick = std::min(first.run->span.last, span.last),
                  .run = first.run});
        });
    }

    while (!m_heap.empty() && std::ssize(m_found.episodes) < task.maxEpisodes) {
        m_progress.throwIfCancelled();
        std::ranges::pop_heap(m_heap, std::greater());
        const Candidate candidate = m_heap.back();
        m_heap.pop_back();
        if (candidate.state == Candidate::State::Solved) {
            m_incumbent = {task.threshold, {}};
        }
        const index::Observation observation{&chunk, candidate.run, candidate.tick};
        const TickSpan ticks{candidate.tick, candidate.lastTick};
        if (m_foundCoverage.suppressesAll(sliceKeyOf(observation), ticks) ||
            ranked.suppressesAll(sliceKeyOf(observation), ticks)) {
            continue;
        }
        if (candidate.state == Candidate::State::Solved) {
            take(candidate, ranked);
        } else if (candidate.state == Candidate::State::Run) {
            pushTicks(candidate, graph.solve(subject, observation));
        } else {
            solve(candidate, graph.solve(subject, observation), ranked);
        }
    }
    if (!m_heap.empty()) {
        m_found.boundOfRest = std::min(m_found.boundOfRest, m_heap.front().cost);
    }
    return std::move(m_found);
}

} // namespace stakeout::search

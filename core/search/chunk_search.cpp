#include "search/chunk_search.h"

#include <cassert>

namespace stakeout::search {
namespace {

constexpr std::chrono::milliseconds interimInterval{100};

} // namespace

ChunkSearch::ChunkSearch(const index::Index& index, const CompiledQuery& compiled, const SearchPlan& plan,
                         const Progress& progress)
    : m_reader(index), m_scorer(compiled, m_reader, progress.stop), m_plan(plan), m_progress(progress),
      m_runSolver(m_scorer, plan, [this](const ScoredGrounding&) { heartbeat({}); }),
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
    if (!task.sharesGraph || !m_graphsAreShared || bytes > task.maxKeptBytes) {
        m_graphs.clear();
        m_reader.trim(task.maxKeptBytes);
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

const std::vector<const Coverage*>& ChunkSearch::returnsShowing(std::uint32_t slice, TickSpan ticks,
                                                                const SuppressionSet& ranked) {
    m_showing.clear();
    ranked.findShowing(sliceKeyOf(m_task->chunk, slice), ticks, m_showing);
    m_foundCoverage.findShowing(sliceKeyOf(m_task->chunk, slice), ticks, m_showing);
    return m_showing;
}

Cost ChunkSearch::boundOfRun(const Candidate& candidate, const RunCosts& relaxed, const SuppressionSet& ranked) {
    const std::vector<const Coverage*>& showing = returnsShowing(candidate.slice, relaxed.span, ranked);
    RunBound& known = m_runBounds[candidate.run];
    if (known.returnsShowing != std::ssize(showing)) {
        known = {std::ssize(showing), m_runSolver.best(relaxed, relaxed.span.first, m_task->threshold, showing).cost};
    }
    return known.cost;
}

bool ChunkSearch::tighten(Candidate candidate, const RunCosts& relaxed, const SuppressionSet& ranked) {
    const Cost bound = relaxed.bound > candidate.cost ? relaxed.bound : boundOfRun(candidate, relaxed, ranked);
    if (bound <= candidate.cost) {
        return false;
    }
    candidate.cost = bound;
    push(candidate);
    return true;
}

void ChunkSearch::pushTicks(const Candidate& run, const RunCosts& table) {
    if (table.bound > m_task->threshold) {
        push({.cost = table.bound});
        return;
    }
    for (Tick tick = run.tick; tick <= run.lastTick; ++tick) {
        push({.cost = std::max(run.cost, table.costAt(tick)),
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
    ScoredGrounding solved =
        m_plan.isTreeOnly ? m_solver.bestOfTree(table, candidate.tick, m_task->threshold)
                          : m_solver.best(table, candidate.tick, limit,
                                          returnsShowing(candidate.slice, {candidate.tick, candidate.tick}, ranked));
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
    if (!m_plan.isTreeOnly) {
        candidate.state = Candidate::State::Untried;
        push(candidate);
    }
}

ChunkResult ChunkSearch::find(const ChunkTask& task, const SuppressionSet& ranked) {
    MatchingGraph& graph = graphFor(task);
    m_runSolver.use(graph);
    m_solver.use(graph.byTicks());
    m_task = &task;
    m_found = {};
    m_foundCoverage = {};
    m_heap.clear();
    m_groundings.clear();
    m_runBounds.clear();
    m_incumbent = {task.threshold, {}};
    m_nextInterim = std::chrono::steady_clock::now() + interimInterval;
    const int subject = m_scorer.compiled().subject;
    const index::Chunk& chunk = m_reader.chunk(task.chunk);
    for (const TickSpan span : task.spans) {
        m_reader.forRuns(index::ChunkRange{task.chunk, task.chunk + 1}, span, [&](const index::Observation& first) {
            const Cost ofSlice = task.sliceBounds.empty() ? 0 : task.sliceBounds[first.run->slice];
            push({.cost =
                      ofSlice > task.threshold ? ofSlice : std::max(ofSlice, graph.boundBeforeSolving(subject, first)),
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
        } else if (!m_plan.isTreeOnly && tighten(candidate, graph.solve(subject, observation), ranked)) {
            continue;
        } else if (candidate.state == Candidate::State::Run) {
            pushTicks(candidate, graph.byTicks().solve(subject, observation));
        } else {
            solve(candidate, graph.byTicks().solve(subject, observation), ranked);
        }
    }
    if (!m_heap.empty()) {
        m_found.boundOfRest = std::min(m_found.boundOfRest, m_heap.front().cost);
    }
    return std::move(m_found);
}

} // namespace stakeout::search

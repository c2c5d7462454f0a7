#include "search/chunk_search.h"

#include <cassert>

namespace stakeout::search {
namespace {

constexpr std::chrono::milliseconds interimInterval{100};

/// An observation of the subject.
struct Candidate {
    enum class State : std::uint8_t {
        /// Its cost is the tree's.
        Untried,
        /// It lost to the incumbent, which gave it a tighter bound.
        Deferred,
        /// Its cost is exact, and it has a grounding.
        Solved
    };

    Cost cost = 0;
    Tick tick = 0;
    std::uint32_t slice = 0;
    State state = State::Untried;
    /// A position in the list of groundings.
    std::uint32_t grounding = 0;
    const RunCosts* table = nullptr;

    bool operator>(const Candidate& other) const {
        return std::tie(cost, tick, slice) > std::tie(other.cost, other.tick, other.slice);
    }
};

/// Lowers `boundOfRest` to the bound of whatever is pruned for being over the threshold.
std::vector<Candidate> subjectCandidates(const Scorer& scorer, MatchingGraph& graph, const ChunkTask& task,
                                         Cost& boundOfRest) {
    std::vector<Candidate> candidates;
    for (const TickSpan span : task.spans) {
        scorer.reader().forRuns(
            index::ChunkRange{task.chunk, task.chunk + 1}, span, [&](const index::Observation& observation) {
                const RunCosts& table = graph.solve(scorer.compiled().subject, observation);
                if (table.bound > task.threshold) {
                    boundOfRest = std::min(boundOfRest, table.bound);
                    return;
                }
                for (Tick tick = observation.tick; tick <= std::min(table.span.last, span.last); ++tick) {
                    if (table.costAt(tick) <= task.threshold) {
                        candidates.push_back({.cost = table.costAt(tick),
                                              .tick = tick,
                                              .slice = observation.run->slice,
                                              .table = &table});
                    } else {
                        boundOfRest = std::min(boundOfRest, table.costAt(tick));
                    }
                }
            });
    }
    return candidates;
}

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

ChunkResult ChunkSearch::find(const ChunkTask& task, const SuppressionSet& ranked) {
    m_reader.trim();
    MatchingGraph graph(m_scorer, m_plan, m_reader.catalogue().chunks[task.chunk].recording,
                        task.spans.front().joined(task.spans.back()), task.nodeBounds, task.threshold, m_counts,
                        m_progress);
    m_task = &task;
    m_found = {};
    m_incumbent = {task.threshold, {}};
    m_nextInterim = std::chrono::steady_clock::now() + interimInterval;
    std::vector<Candidate> heap = subjectCandidates(m_scorer, graph, task, m_found.boundOfRest);
    std::ranges::make_heap(heap, std::greater());
    std::vector<Grounding> groundings;
    SuppressionSet foundHere;

    while (!heap.empty() && std::ssize(m_found.episodes) < task.maxEpisodes) {
        std::ranges::pop_heap(heap, std::greater());
        Candidate candidate = heap.back();
        heap.pop_back();
        if (candidate.state == Candidate::State::Solved) {
            m_incumbent = {task.threshold, {}};
        }
        const EntitySpan subject{task.chunk, candidate.slice, {candidate.tick, candidate.tick}};
        if (foundHere.covers(subject) || ranked.covers(subject)) {
            continue;
        }
        if (candidate.state == Candidate::State::Solved) {
            const Grounding& grounding = groundings[candidate.grounding];
            if (const std::vector<EntitySpan> seeds = seedsOf(m_scorer.compiled(), grounding);
                !foundHere.coversAny(seeds) && !ranked.coversAny(seeds)) {
                m_progress.throwIfCancelled();
                assert(m_found.episodes.empty() || m_found.episodes.back().cost <= candidate.cost);
                m_found.episodes.push_back(growEpisode(m_scorer, grounding, candidate.cost));
                foundHere.add(m_found.episodes.back().coverage);
            }
            continue;
        }
        // The incumbent will suppress most candidates, so the first try only has to show that they cost more.
        const bool isFirstTry = candidate.state == Candidate::State::Untried;
        const Cost limit = isFirstTry ? m_incumbent.cost : task.threshold;
        m_counts.fullGraphChecks += isFirstTry ? 1 : 0;
        ScoredGrounding solved = m_treeOnly ? m_solver.bestOfTree(*candidate.table, candidate.tick)
                                            : m_solver.best(*candidate.table, candidate.tick, limit);
        if (solved.cost > task.threshold) {
            m_found.boundOfRest = std::min(m_found.boundOfRest, solved.cost);
            continue;
        }
        candidate.cost = solved.cost;
        candidate.state = Candidate::State::Deferred;
        if (!solved.grounding.empty()) {
            candidate.state = Candidate::State::Solved;
            candidate.grounding = std::uint32_t(groundings.size());
            groundings.push_back(solved.grounding);
            if (solved.cost <= m_incumbent.cost) {
                m_incumbent = std::move(solved);
            }
        }
        heap.push_back(candidate);
        std::ranges::push_heap(heap, std::greater());
    }
    if (!heap.empty()) {
        m_found.boundOfRest = std::min(m_found.boundOfRest, heap.front().cost);
    }
    return std::move(m_found);
}

} // namespace stakeout::search

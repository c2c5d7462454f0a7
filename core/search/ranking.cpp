#include "search/ranking.h"

#include "index/index.h"
#include "scene/parallel.h"
#include "search/bounds.h"
#include "search/chunk_search.h"
#include "search/scope.h"

#include <cassert>
#include <deque>
#include <mutex>
#include <queue>
#include <ranges>
#include <set>

namespace stakeout::search {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// A cost and a chunk. Ties in the ranking go to the earlier chunk.
using RankKey = std::pair<Cost, int>;

/// The episodes of one chunk that have been found and not yet ranked.
struct PendingEpisodes {
    std::deque<Episode> episodes;
    Cost boundOfRest = impossible;
};

class TopKSearch {
public:
    TopKSearch(const index::Index& index, const CompiledQuery& compiled, const SearchOptions& options,
               const Progress& progress)
        : m_index(index), m_compiled(compiled), m_options(options), m_progress(progress),
          m_plan(compiled, index.catalogue(), options), m_bounds(compiled, index.catalogue()),
          m_cameras(camerasFor(compiled.query.scope)), m_scope(compiled.query.scope, index.catalogue(), m_cameras),
          m_workers(options.threads > 0 ? options.threads : availableThreads()),
          m_wasRead(index.catalogue().chunks.size()) {}

    SearchResult run() {
        queueChunks();
        findSharedGraphs();
        try {
            while (stillWanted() > 0 && !m_unread.empty()) {
                readBatch();
                report();
                rankCertainEpisodes();
            }
        } catch (const Cancelled&) {
            m_result.returns = bestSoFar();
            m_result.isFinal = false;
        }
        explain();
        return std::move(m_result);
    }

private:
    std::vector<Camera> camerasFor(const query::Scope& scope) const {
        return scope == query::Scope() ? std::vector<Camera>() : m_index.cameras();
    }

    void queueChunks() {
        const std::vector<index::ChunkEntry>& chunks = m_index.catalogue().chunks;
        std::vector<RankKey> keys;
        for (int chunk = 0; chunk < int(chunks.size()); ++chunk) {
            Tick ticks = 0;
            for (const TickSpan span : m_scope.spansOf(chunks[chunk])) {
                ticks += span.count();
            }
            m_result.searched += timeOf(ticks);
            if (const Cost bound = ticks > 0 ? m_bounds.ofChunk(chunk) : impossible; bound <= m_maxCost) {
                keys.emplace_back(bound, chunk);
            }
        }
        m_feasibleCount = std::ssize(keys);
        m_unread = decltype(m_unread)(std::greater(), std::move(keys));
    }

    void requeue(Cost bound, int chunk) {
        if (bound <= m_maxCost) {
            m_unread.emplace(bound, chunk);
        }
    }

    /// Ranks pending episodes for as long as no unread chunk could beat them.
    void rankCertainEpisodes() {
        while (!m_pending.empty() && std::ssize(m_result.returns) < m_options.top &&
               (m_unread.empty() || m_pending.begin()->first < m_unread.top())) {
            auto entry = m_pending.extract(m_pending.begin());
            const auto [cost, chunk] = entry.key();
            std::deque<Episode>& episodes = entry.mapped().episodes;
            if (m_suppression.suppresses(episodes.front().seed)) {
                // Another chunk's return suppresses it. What it had suppressed may now count, so the chunk is read
                // again.
                for (const Episode& episode : episodes) {
                    m_pendingCosts.erase(m_pendingCosts.find(episode.cost));
                }
                requeue(cost, chunk);
                continue;
            }
            assert(cost >= m_lastRankedCost);
            m_lastRankedCost = cost;
            m_suppression.add(episodes.front().coverage);
            m_result.returns.push_back(std::move(episodes.front().result));
            m_pendingCosts.erase(m_pendingCosts.find(cost));
            episodes.pop_front();
            if (episodes.empty()) {
                requeue(entry.mapped().boundOfRest, chunk);
            } else {
                entry.key().first = episodes.front().cost;
                m_pending.insert(std::move(entry));
            }
        }
    }

    int stillWanted() const { return m_options.top - int(m_result.returns.size()); }

    /// The threshold of the first recall target that admits the best unread chunk. Past the last target it grows by
    /// half at each step. It is never above the cost of the k-th episode that is already pending.
    Cost threshold() {
        const Cost front = m_unread.top().first;
        const auto target = std::ranges::lower_bound(m_compiled.thresholds, front);
        if (front > m_stepThreshold) {
            m_stepThreshold =
                target != m_compiled.thresholds.end() ? *target : plus(front, std::max(front / 2, costPerNat));
            // Whoever sets a least score wants all above it, and steps would only read each chunk several times.
            m_stepThreshold = m_options.minScore > 0 ? m_maxCost : std::min(m_stepThreshold, m_maxCost);
            ++m_steps;
        }
        if (std::ssize(m_pendingCosts) < stillWanted()) {
            return m_stepThreshold;
        }
        return std::clamp(*std::next(m_pendingCosts.begin(), stillWanted() - 1), front, m_stepThreshold);
    }

    /// Where the query's windows together are longer than a recording's average chunk, each chunk would repeat most of
    /// its neighbours' work. Those recordings get one matching graph each.
    void findSharedGraphs() {
        const index::Catalogue& catalogue = m_index.catalogue();
        const Tick reach = m_compiled.reachFrom({0, 0}).count();
        for (int recording = 0; recording < std::ssize(catalogue.recordings); ++recording) {
            const int chunks = catalogue.recordings[recording].end - catalogue.recordings[recording].first;
            if (chunks > 1 && reach > catalogue.spanOf(recording).count() / chunks) {
                for (int node = 0; node < m_compiled.size(); ++node) {
                    m_sharedNodeBounds[recording].push_back(m_bounds.ofNodeInRecording(node, recording));
                }
            }
        }
    }

    ChunkResult read(int chunk, Cost threshold, int worker) {
        if (!m_workers[worker]) {
            m_workers[worker] = std::make_unique<ChunkSearch>(m_index, m_compiled, m_plan,
                                                              m_options.method == SearchMethod::Paper, m_progress);
        }
        const index::ChunkEntry& entry = m_index.catalogue().chunks[chunk];
        const auto shared = m_sharedNodeBounds.find(entry.recording);
        const bool sharesGraph = shared != m_sharedNodeBounds.end();
        std::vector<Cost> nodeBounds(m_compiled.size());
        for (int node = 0; node < m_compiled.size(); ++node) {
            nodeBounds[node] = sharesGraph ? shared->second[node] : m_bounds.ofNode(node, chunk);
        }
        const std::vector<TickSpan> spans = m_scope.spansOf(entry);
        const auto onSlow = [this, chunk](std::vector<Episode> episodes) {
            const std::scoped_lock lock(m_interimMutex);
            m_interim[chunk] = std::move(episodes);
            report();
        };
        return m_workers[worker]->find({chunk, spans, sharesGraph, nodeBounds, threshold, stillWanted(), onSlow},
                                       m_suppression);
    }

    void readBatch() {
        const Cost limit = threshold();
        std::vector<int> batch;
        while (!m_unread.empty() && m_unread.top().first <= limit && batch.size() < m_batchSize * m_workers.size()) {
            batch.push_back(m_unread.top().second);
            m_unread.pop();
        }
        // Neighbours share pages of the file, and often the chunks that they read.
        std::ranges::sort(batch);
        std::vector<ChunkResult> found(batch.size());
        const SteadyClock::time_point start = SteadyClock::now();
        parallelFor(batch.size(), int(m_workers.size()),
                    [&](std::size_t item, int worker) { found[item] = read(batch[item], limit, worker); });
        // A batch should be long enough to pay for its threads, and short enough that its threshold stays fresh.
        const bool wasQuick = SteadyClock::now() - start < std::chrono::milliseconds(2);
        m_batchSize = wasQuick ? std::min<std::size_t>(2 * m_batchSize, 512) : (m_batchSize + 1) / 2;
        m_interim.clear();
        for (std::size_t item = 0; item < batch.size(); ++item) {
            m_wasRead[batch[item]] = true;
            keep(batch[item], found[item]);
        }
    }

    void keep(int chunk, ChunkResult& found) {
        if (found.episodes.empty()) {
            requeue(found.boundOfRest, chunk);
            return;
        }
        PendingEpisodes& pending = m_pending[{found.episodes.front().cost, chunk}];
        pending.boundOfRest = found.boundOfRest;
        for (Episode& episode : found.episodes) {
            m_pendingCosts.insert(episode.cost);
            pending.episodes.push_back(std::move(episode));
        }
    }

    std::vector<Return> bestSoFar() const {
        std::vector<const Episode*> pending;
        for (const auto& [key, entry] : m_pending) {
            for (const Episode& episode : entry.episodes) {
                pending.push_back(&episode);
            }
        }
        for (const auto& [chunk, episodes] : m_interim) {
            for (const Episode& episode : episodes) {
                pending.push_back(&episode);
            }
        }
        std::ranges::stable_sort(pending, {}, &Episode::cost);
        std::vector<Return> returns = m_result.returns;
        for (const Episode* episode : std::span(pending).first(std::min<std::size_t>(pending.size(), stillWanted()))) {
            returns.push_back(episode->result);
        }
        return returns;
    }

    void report() {
        m_progress.throwIfCancelled();
        if (SteadyClock::now() < m_nextReport) {
            return;
        }
        m_progress.step(double(m_result.returns.size()) / m_options.top, Text::tr("Searching"));
        if (m_options.onInterim) {
            m_options.onInterim(bestSoFar());
        }
        m_nextReport = SteadyClock::now() + reportInterval;
    }

    void explain() {
        query::Explanation& explanation = m_result.explanation;
        explanation.root = m_compiled.query.nodes[m_compiled.subject].id;
        explanation.treeEdges = m_plan.treeEdges;
        explanation.steps.push_back(
            {Text::tr("Stretches of time that their bounds allow"), std::ssize(m_wasRead), m_feasibleCount});
        explanation.steps.push_back({Text::tr("Stretches read, under %n threshold(s)", nullptr, m_steps),
                                     m_feasibleCount, std::ranges::count(m_wasRead, true)});
        MatchCounts total;
        for (const std::unique_ptr<ChunkSearch>& worker : m_workers) {
            for (int node = 0; worker && node < m_compiled.size(); ++node) {
                total.considered[node] += worker->counts().considered[node];
                total.kept[node] += worker->counts().kept[node];
            }
            total.fullGraphChecks += worker ? worker->counts().fullGraphChecks : 0;
        }
        for (const int node : std::views::reverse(m_plan.order)) {
            const query::Node& named = m_compiled.query.nodes[node];
            explanation.candidates.emplace_back(named.id, total.kept[node]);
            explanation.steps.push_back(
                {Text::tr("Instants that match \"%1\" and its part of the tree").arg(named.name),
                 total.considered[node], total.kept[node]});
        }
        explanation.steps.push_back(
            {Text::tr("Instants checked on the full graph"), total.kept[m_compiled.subject], total.fullGraphChecks});
        explanation.steps.push_back({Text::tr("Returns"), total.fullGraphChecks, std::ssize(m_result.returns)});
    }

    static constexpr std::chrono::milliseconds firstReport{60};
    static constexpr std::chrono::milliseconds reportInterval{300};

    const index::Index& m_index;
    const CompiledQuery& m_compiled;
    const SearchOptions& m_options;
    const Progress& m_progress;
    const Cost m_maxCost = std::min(costOf(m_options.minScore), impossible - 1);
    const SearchPlan m_plan;
    const ChunkBounds m_bounds;
    const std::vector<Camera> m_cameras;
    const ScopeFilter m_scope;
    std::vector<std::unique_ptr<ChunkSearch>> m_workers;
    /// By recording and node.
    std::map<int, std::vector<Cost>> m_sharedNodeBounds;

    std::priority_queue<RankKey, std::vector<RankKey>, std::greater<>> m_unread;
    /// By the key of their first episode.
    std::map<RankKey, PendingEpisodes> m_pending;
    std::multiset<Cost> m_pendingCosts;
    SuppressionSet m_suppression;
    /// What slow chunks of the batch under way have found so far.
    std::map<int, std::vector<Episode>> m_interim;
    std::mutex m_interimMutex;
    SearchResult m_result;

    Cost m_lastRankedCost = 0;
    Cost m_stepThreshold = -1;
    int m_steps = 0;
    std::size_t m_batchSize = 1;
    std::int64_t m_feasibleCount = 0;
    std::vector<bool> m_wasRead;
    SteadyClock::time_point m_nextReport = SteadyClock::now() + firstReport;
};

} // namespace

SearchResult rankEpisodes(const index::Index& index, const CompiledQuery& compiled, const SearchOptions& options,
                          const Progress& progress) {
    return TopKSearch(index, compiled, options, progress).run();
}

} // namespace stakeout::search

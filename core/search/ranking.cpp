#include "search/ranking.h"

#include "index/index.h"
#include "scene/parallel.h"
#include "search/bounds.h"
#include "search/chunk_search.h"
#include "search/least_keys.h"
#include "search/memory_budget.h"
#include "search/roster_bounds.h"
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

struct ChunkState {
    bool hasRosterBound = false;
    bool wasRead = false;
    /// How many episodes it may yield next, if it has used up a quota.
    int quota = 0;
    /// The last step in which it was read for nothing.
    int barrenStep = -1;
};

struct Reading {
    int chunk = 0;
    /// What it waited under.
    Cost bound = 0;
    Cost threshold = 0;
    int maxEpisodes = 0;
};

/// Of the readings under one threshold.
struct StepYield {
    std::int64_t reads = 0;
    std::int64_t episodes = 0;
};

/// The episodes of one chunk that have been found and not yet ranked.
struct PendingEpisodes {
    std::deque<Episode> episodes;
    Cost boundOfRest = impossible;
};

/// How many episodes a chunk may yield when it is first read, unless the chunks are few. Growing them takes time, and
/// most are never ranked.
constexpr int firstQuota = 4;
/// By how much that grows when a chunk has used it up.
constexpr int quotaGrowth = 4;
/// A threshold is given up once so many chunks have been read under it, with too few episodes to show for them.
/// Later steps are longer, and are judged from more.
constexpr int leastReadsToJudge = 24;
constexpr int maxReadsPerEpisode = 8;
/// A prime, so that a sample of chunks does not keep to one time of day.
constexpr int pilotStride = 23;
/// From fewer returns, the prediction would owe too much to chance.
constexpr int leastPilotTop = 40;

class TopKSearch {
public:
    TopKSearch(const index::Index& index, const CompiledQuery& compiled, const SearchOptions& options,
               const Progress& progress, int stride = 1)
        : m_index(index), m_compiled(compiled), m_options(options), m_progress(progress), m_stride(stride),
          m_plan(compiled, index.catalogue(), options), m_bounds(compiled, index.catalogue()),
          m_cameras(camerasFor(compiled.query.scope)), m_scope(compiled.query.scope, index.catalogue(), m_cameras),
          m_memory(
              memorySharesOf(compiled, index.catalogue(), options.threads > 0 ? options.threads : availableThreads())),
          m_workers(m_memory.threads), m_chunks(index.catalogue().chunks.size()) {}

    SearchResult run() {
        queueChunks();
        findSharedGraphs();
        try {
            m_stepThreshold = predictedThreshold();
            while (stillWanted() > 0 && !m_unread.empty()) {
                readRound();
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
        for (int chunk = 0; chunk < int(chunks.size()); chunk += m_stride) {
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

    /// Under too loose a threshold, many episodes are found and grown that are never ranked. So a deep search first
    /// runs a pilot on a sample of the chunks, and starts from the cost at which that ends. Negative if there is none.
    Cost predictedThreshold() const {
        const int share = m_options.top / pilotStride;
        if (m_stride > 1 || share < leastPilotTop || m_options.minScore > 0 || m_feasibleCount < m_options.top / 2) {
            return -1;
        }
        // Too low a prediction has every chunk read twice, so it goes 1.5 standard deviations of the count deeper.
        const int top = share + int(1.5 * std::sqrt(share));
        SearchOptions options = m_options;
        options.top = top;
        options.onInterim = nullptr;
        const Progress silent{.stop = m_progress.stop};
        TopKSearch pilot(m_index, m_compiled, options, silent, pilotStride);
        return std::ssize(pilot.run().returns) < top ? m_maxCost : pilot.m_lastRankedCost;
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
                    m_pendingKeys.erase({episode.cost, chunk});
                }
                requeue(cost, chunk);
                continue;
            }
            assert(cost >= m_lastRankedCost);
            m_lastRankedCost = cost;
            m_suppression.add(episodes.front().coverage);
            // Two people within one car's box can give the same volume, which is one clip and takes one mark.
            const auto& [video, span, box] = episodes.front().result.volume;
            if (!episodes.front().result.parts.empty() ||
                m_rankedVolumes.emplace(video, span.first, span.last, box.x, box.y, box.w, box.h).second) {
                m_result.returns.push_back(std::move(episodes.front().result));
            }
            episodes.pop_front();
            m_pendingKeys.erase({cost, chunk});
            if (episodes.empty()) {
                requeue(entry.mapped().boundOfRest, chunk);
            } else {
                entry.key().first = episodes.front().cost;
                m_pending.insert(std::move(entry));
            }
        }
    }

    int stillWanted() const { return m_options.top - int(m_result.returns.size()); }

    /// The first threshold is that of the first recall target that admits the best unread chunk. Each later one at
    /// least doubles the cost, since many chunks are read again at every step.
    void raiseThreshold() {
        const Cost front = m_unread.top().first;
        if (front > m_stepThreshold) {
            const auto target = std::ranges::lower_bound(m_compiled.thresholds, front);
            const Cost next = m_steps == 0 && target != m_compiled.thresholds.end() ? *target : stepAbove(front);
            // Whoever sets a least score wants all above it, and steps would only read each chunk several times.
            beginStep(m_options.minScore > 0 ? m_maxCost : next);
        }
    }

    static Cost stepAbove(Cost cost) {
        constexpr Cost leastStep = 4 * costPerNat;
        return plus(cost, std::max(cost, leastStep));
    }

    void beginStep(Cost threshold) {
        m_stepThreshold = std::min(threshold, m_maxCost);
        m_stepYield = {};
        ++m_steps;
    }

    /// A threshold that finds little is unlikely to fill the ranking, and each chunk that is read under it would be
    /// read again. So the next step begins at once.
    void raiseThresholdIfBarren() {
        if (m_steps > 0 && m_stepThreshold < m_maxCost && m_stepYield.reads >= leastReadsToJudge * m_steps * m_steps &&
            m_stepYield.reads > maxReadsPerEpisode * m_stepYield.episodes && !m_pendingKeys.kth(stillWanted())) {
            beginStep(stepAbove(m_stepThreshold));
        }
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

    /// Well past the k-th pending episode or a predicted threshold, bounds are not worked out in full.
    Cost rosterCeiling(const Reading& reading) const {
        return reading.threshold < m_stepThreshold || m_steps == 0 ? plus(reading.threshold, reading.threshold / 8 + 1)
                                                                   : impossible;
    }

    /// 0 if the chunk has had it already.
    Cost rosterBound(const Reading& reading, RosterBounds& rosters) {
        const Cost ceiling = rosterCeiling(reading);
        bool& isKnown = m_chunks[reading.chunk].hasRosterBound;
        const Cost bound = isKnown ? 0 : rosters.ofChunk(reading.chunk, ceiling);
        isKnown = bound < ceiling;
        return bound;
    }

    ChunkResult read(const Reading& reading, RosterBounds& rosters, int worker) {
        const int chunk = reading.chunk;
        m_chunks[chunk].wasRead = true;
        if (!m_workers[worker]) {
            m_workers[worker] = std::make_unique<ChunkSearch>(m_index, m_compiled, m_plan, m_progress);
        }
        const index::ChunkEntry& entry = m_index.catalogue().chunks[chunk];
        const auto shared = m_sharedNodeBounds.find(entry.recording);
        const bool sharesGraph = shared != m_sharedNodeBounds.end();
        std::vector<Cost> nodeBounds(m_compiled.size());
        for (int node = 0; node < m_compiled.size(); ++node) {
            nodeBounds[node] = sharesGraph ? shared->second[node] : m_bounds.ofNode(node, chunk);
        }
        const std::vector<TickSpan> spans = m_scope.spansOf(entry);
        const std::vector<Cost> sliceBounds = rosters.ofSlices(chunk, rosterCeiling(reading));
        const auto onSlow = [this, chunk](std::vector<Episode> episodes) {
            const std::scoped_lock lock(m_mutex);
            m_interim[chunk] = std::move(episodes);
            report();
        };
        return m_workers[worker]->find({chunk, spans, sharesGraph, m_memory.bytesEach, nodeBounds, sliceBounds,
                                        reading.threshold, reading.maxEpisodes, onSlow},
                                       m_suppression);
    }

    /// The best unread chunk, if it is within the threshold and could beat the k-th episode that is pending.
    std::optional<Reading> nextReading() {
        const RankKey last = m_pendingKeys.kth(stillWanted()).value_or(RankKey(impossible, 0));
        if (m_unread.empty() || m_unread.top().first > m_stepThreshold || last < m_unread.top()) {
            return std::nullopt;
        }
        const auto [bound, chunk] = m_unread.top();
        m_unread.pop();
        // A predicted threshold is tight enough to need no quota.
        const int quota = std::max({m_chunks[chunk].quota, m_steps == 0 ? stillWanted() : firstQuota,
                                    1 + int(stillWanted() / m_feasibleCount)});
        // The k-th rises again as pending episodes turn out to be suppressed or repeated, and without some slack every
        // chunk would be read once more each time. Slack can be very costly, so it waits until that is seen to happen,
        // unless the search is deep.
        const bool isRepeated = m_chunks[chunk].barrenStep == m_steps;
        const Cost slack = m_steps == 0 ? last.first / 4 : (isRepeated ? last.first / 64 : 0);
        return Reading{chunk, bound, std::min(m_stepThreshold, last.first + slack), std::min(quota, stillWanted())};
    }

    /// Reads until there is no next reading. Each thread takes one as it comes free, under the freshest threshold.
    void readRound() {
        raiseThreshold();
        parallelFor(m_workers.size(), int(m_workers.size()), [&](std::size_t, int worker) {
            RosterBounds rosters(m_compiled, m_plan, m_index.catalogue());
            std::unique_lock lock(m_mutex);
            while (const std::optional<Reading> reading = nextReading()) {
                lock.unlock();
                const Cost bound = rosterBound(*reading, rosters);
                ChunkResult found =
                    bound > reading->bound ? ChunkResult{.boundOfRest = bound} : read(*reading, rosters, worker);
                lock.lock();
                if (bound <= reading->bound) {
                    countYield(*reading, found);
                }
                keep(*reading, found);
                raiseThresholdIfBarren();
                report();
            }
        });
    }

    void countYield(const Reading& reading, const ChunkResult& found) {
        if (reading.threshold == m_stepThreshold) {
            ++m_stepYield.reads;
            m_stepYield.episodes += std::ssize(found.episodes);
        }
        if (found.episodes.empty()) {
            m_chunks[reading.chunk].barrenStep = m_steps;
        }
    }

    void keep(const Reading& reading, ChunkResult& found) {
        const int chunk = reading.chunk;
        m_interim.erase(chunk);
        if (found.episodes.empty()) {
            requeue(found.boundOfRest, chunk);
            return;
        }
        if (std::ssize(found.episodes) == reading.maxEpisodes) {
            m_chunks[chunk].quota =
                int(std::min<std::int64_t>(std::int64_t(quotaGrowth) * reading.maxEpisodes, m_options.top));
        }
        PendingEpisodes& pending = m_pending[{found.episodes.front().cost, chunk}];
        pending.boundOfRest = found.boundOfRest;
        for (Episode& episode : found.episodes) {
            m_pendingKeys.insert({episode.cost, chunk});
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
        // With a least score, the search mostly ends by running out of chunks.
        const double shareRead = m_options.minScore > 0 ? 1 - double(m_unread.size()) / double(m_feasibleCount) : 0;
        m_progress.step(std::max(shareRead, double(m_result.returns.size()) / m_options.top), Text::tr("Searching"));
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
            {Text::tr("Stretches of time that their bounds allow"), std::ssize(m_chunks), m_feasibleCount});
        explanation.steps.push_back({Text::tr("Stretches read, under %n threshold(s)", nullptr, std::max(1, m_steps)),
                                     m_feasibleCount, std::ranges::count(m_chunks, true, &ChunkState::wasRead)});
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
    /// Only one chunk in so many is searched.
    const int m_stride;
    const Cost m_maxCost = std::min(costOf(m_options.minScore), impossible - 1);
    const SearchPlan m_plan;
    const ChunkBounds m_bounds;
    const std::vector<Camera> m_cameras;
    const ScopeFilter m_scope;
    const MemoryShares m_memory;
    std::vector<std::unique_ptr<ChunkSearch>> m_workers;
    /// By recording and node.
    std::map<int, std::vector<Cost>> m_sharedNodeBounds;

    std::priority_queue<RankKey, std::vector<RankKey>, std::greater<>> m_unread;
    /// By the key of their first episode.
    std::map<RankKey, PendingEpisodes> m_pending;
    /// Of each of their episodes.
    LeastKeys<RankKey> m_pendingKeys;
    SuppressionSet m_suppression;
    std::set<std::tuple<QString, Frame, Frame, double, double, double, double>> m_rankedVolumes;
    /// What slow chunks that are being read have found so far.
    std::map<int, std::vector<Episode>> m_interim;
    /// During a round, it guards all that changes.
    std::mutex m_mutex;
    SearchResult m_result;

    Cost m_lastRankedCost = 0;
    Cost m_stepThreshold = -1;
    int m_steps = 0;
    StepYield m_stepYield;
    std::int64_t m_feasibleCount = 0;
    /// Each belongs to the thread that has taken its chunk from the queue.
    std::vector<ChunkState> m_chunks;
    SteadyClock::time_point m_nextReport = SteadyClock::now() + firstReport;
};

} // namespace

SearchResult rankEpisodes(const index::Index& index, const CompiledQuery& compiled, const SearchOptions& options,
                          const Progress& progress) {
    return TopKSearch(index, compiled, options, progress).run();
}

} // namespace stakeout::search

#include "search/ranking.h"

#include "index/index.h"
#include "scene/parallel.h"
#include "search/bounds.h"
#include "search/scope.h"
#include "search/stretch_search.h"

#include <deque>
#include <mutex>
#include <queue>
#include <ranges>
#include <set>

namespace stakeout {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// A cost and a stretch. Ties in the ranking go to the earlier stretch.
using Place = std::pair<Cost, int>;

/// What a stretch has yielded and the ranking has not yet taken.
struct Waiting {
    std::deque<Episode> episodes;
    Cost leastOfRest = impossible;
};

class Ranking {
public:
    Ranking(const Index& index, const Pattern& pattern, const SearchOptions& options, const Progress& progress)
        : m_index(index), m_pattern(pattern), m_options(options), m_progress(progress),
          m_plan(pattern, index.catalogue()), m_bounds(pattern, index.catalogue()),
          m_cameras(camerasFor(pattern.query.scope)), m_scope(pattern.query.scope, index.catalogue(), m_cameras),
          m_workers(options.threads > 0 ? options.threads : availableThreads()),
          m_wasRead(index.catalogue().stretches.size()) {}

    SearchResult run() {
        queueStretches();
        try {
            for (takeCertain(); std::ssize(m_result.returns) < m_options.top && !m_unread.empty(); takeCertain()) {
                readBatch();
                report();
            }
        } catch (const Cancelled&) {
            m_result.returns = bestSoFar();
            m_result.isFinal = false;
        }
        explain();
        return std::move(m_result);
    }

private:
    std::vector<Camera> camerasFor(const Scope& scope) const {
        return scope == Scope() ? std::vector<Camera>() : m_index.cameras();
    }

    void queueStretches() {
        const std::vector<StretchEntry>& stretches = m_index.catalogue().stretches;
        std::vector<Place> places;
        for (int stretch = 0; stretch < int(stretches.size()); ++stretch) {
            Tick ticks = 0;
            for (const TickSpan span : m_scope.spansOf(stretches[stretch])) {
                ticks += span.count();
            }
            m_result.searched += timeOf(ticks);
            if (const Cost bound = ticks > 0 ? m_bounds.ofStretch(stretch) : impossible; bound < impossible) {
                places.emplace_back(bound, stretch);
            }
        }
        m_possible = std::ssize(places);
        m_unread = decltype(m_unread)(std::greater(), std::move(places));
    }

    void requeue(Cost bound, int stretch) {
        if (bound < impossible) {
            m_unread.emplace(bound, stretch);
        }
    }

    /// Takes waiting episodes for as long as no unread stretch could beat them.
    void takeCertain() {
        while (!m_waiting.empty() && std::ssize(m_result.returns) < m_options.top &&
               (m_unread.empty() || m_waiting.begin()->first < m_unread.top())) {
            auto entry = m_waiting.extract(m_waiting.begin());
            const auto [cost, stretch] = entry.key();
            std::deque<Episode>& episodes = entry.mapped().episodes;
            if (m_claims.meetsAny(episodes.front().seeds)) {
                // Another stretch's return suppresses it, which brings back whatever it had suppressed itself.
                for (const Episode& episode : episodes) {
                    m_waitingCosts.erase(m_waitingCosts.find(episode.cost));
                }
                requeue(cost, stretch);
                continue;
            }
            m_claims.add(episodes.front().claims);
            m_result.returns.push_back(std::move(episodes.front().result));
            m_waitingCosts.erase(m_waitingCosts.find(cost));
            episodes.pop_front();
            if (episodes.empty()) {
                requeue(entry.mapped().leastOfRest, stretch);
            } else {
                entry.key().first = episodes.front().cost;
                m_waiting.insert(std::move(entry));
            }
        }
    }

    int stillWanted() const { return m_options.top - int(m_result.returns.size()); }

    /// That of the first recall target that lets the best unread stretch in, unless enough better episodes wait.
    Cost threshold() {
        const Cost front = m_unread.top().first;
        const auto target = std::ranges::lower_bound(m_pattern.thresholds, front);
        if (front > m_stepThreshold) {
            m_stepThreshold =
                target != m_pattern.thresholds.end() ? *target : plus(front, std::max(front / 2, costPerNat));
            m_stepThreshold = std::min(m_stepThreshold, impossible - 1);
            ++m_steps;
        }
        if (std::ssize(m_waitingCosts) < stillWanted()) {
            return m_stepThreshold;
        }
        return std::clamp(*std::next(m_waitingCosts.begin(), stillWanted() - 1), front, m_stepThreshold);
    }

    StretchFindings read(int stretch, Cost threshold, int worker) {
        if (!m_workers[worker]) {
            m_workers[worker] = std::make_unique<StretchSearch>(m_index, m_pattern, m_plan,
                                                                m_options.method == SearchMethod::Paper, m_progress);
        }
        std::vector<Cost> leastOfNode(m_pattern.size());
        for (int node = 0; node < m_pattern.size(); ++node) {
            leastOfNode[node] = m_bounds.ofNode(node, stretch);
        }
        const std::vector<TickSpan> spans = m_scope.spansOf(m_index.catalogue().stretches[stretch]);
        const auto onSlow = [this, stretch](std::vector<Episode> episodes) {
            const std::scoped_lock lock(m_glimpseMutex);
            m_glimpses[stretch] = std::move(episodes);
            report();
        };
        return m_workers[worker]->find({stretch, spans, leastOfNode, threshold, stillWanted(), onSlow}, m_claims);
    }

    void readBatch() {
        const Cost limit = threshold();
        std::vector<int> batch;
        for (; !m_unread.empty() && m_unread.top().first <= limit && batch.size() < m_batchSize * m_workers.size();
             m_unread.pop()) {
            batch.push_back(m_unread.top().second);
        }
        // Neighbours share pages of the file, and often the stretches that they read.
        std::ranges::sort(batch);
        std::vector<StretchFindings> findings(batch.size());
        const SteadyClock::time_point start = SteadyClock::now();
        parallelFor(batch.size(), int(m_workers.size()),
                    [&](std::size_t item, int worker) { findings[item] = read(batch[item], limit, worker); });
        // A batch should be long enough to pay for its threads, and short enough that its threshold stays fresh.
        m_batchSize = SteadyClock::now() - start < std::chrono::milliseconds(2)
                          ? std::min<std::size_t>(2 * m_batchSize, 512)
                          : (m_batchSize + 1) / 2;
        m_glimpses.clear();
        for (std::size_t item = 0; item < batch.size(); ++item) {
            m_wasRead[batch[item]] = true;
            keep(batch[item], findings[item]);
        }
    }

    void keep(int stretch, StretchFindings& findings) {
        if (findings.episodes.empty()) {
            requeue(findings.leastOfRest, stretch);
            return;
        }
        Waiting& waiting = m_waiting[{findings.episodes.front().cost, stretch}];
        waiting.leastOfRest = findings.leastOfRest;
        for (Episode& episode : findings.episodes) {
            m_waitingCosts.insert(episode.cost);
            waiting.episodes.push_back(std::move(episode));
        }
    }

    std::vector<Return> bestSoFar() const {
        std::vector<const Episode*> waiting;
        for (const auto& [place, entry] : m_waiting) {
            for (const Episode& episode : entry.episodes) {
                waiting.push_back(&episode);
            }
        }
        for (const auto& [stretch, episodes] : m_glimpses) {
            for (const Episode& episode : episodes) {
                waiting.push_back(&episode);
            }
        }
        std::ranges::stable_sort(waiting, {}, &Episode::cost);
        std::vector<Return> returns = m_result.returns;
        for (const Episode* episode : std::span(waiting).first(std::min<std::size_t>(waiting.size(), stillWanted()))) {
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
        Explanation& explanation = m_result.explanation;
        explanation.root = m_pattern.query.nodes[m_pattern.subject].id;
        explanation.treeEdges = m_plan.treeEdges;
        explanation.steps.push_back(
            {Text::tr("Stretches of time that their bounds allow"), std::ssize(m_wasRead), m_possible});
        explanation.steps.push_back({Text::tr("Stretches read, under %n threshold(s)", nullptr, m_steps), m_possible,
                                     std::ranges::count(m_wasRead, true)});
        MatchCounts total;
        for (const std::unique_ptr<StretchSearch>& worker : m_workers) {
            for (int node = 0; worker && node < m_pattern.size(); ++node) {
                total.considered[node] += worker->counts().considered[node];
                total.kept[node] += worker->counts().kept[node];
            }
            total.completions += worker ? worker->counts().completions : 0;
        }
        for (const int node : std::views::reverse(m_plan.order)) {
            const Node& named = m_pattern.query.nodes[node];
            explanation.candidates.emplace_back(named.id, total.kept[node]);
            explanation.steps.push_back(
                {Text::tr("Instants that match \"%1\" and its part of the tree").arg(named.name),
                 total.considered[node], total.kept[node]});
        }
        explanation.steps.push_back(
            {Text::tr("Instants checked on the full graph"), total.kept[m_pattern.subject], total.completions});
        explanation.steps.push_back({Text::tr("Returns"), total.completions, std::ssize(m_result.returns)});
    }

    static constexpr std::chrono::milliseconds firstReport{60};
    static constexpr std::chrono::milliseconds reportInterval{300};

    const Index& m_index;
    const Pattern& m_pattern;
    const SearchOptions& m_options;
    const Progress& m_progress;
    const Plan m_plan;
    const StretchBounds m_bounds;
    const std::vector<Camera> m_cameras;
    const ScopeFilter m_scope;
    std::vector<std::unique_ptr<StretchSearch>> m_workers;

    std::priority_queue<Place, std::vector<Place>, std::greater<>> m_unread;
    /// By the first episode's place.
    std::map<Place, Waiting> m_waiting;
    std::multiset<Cost> m_waitingCosts;
    Claims m_claims;
    /// What slow stretches of the batch under way have found so far.
    std::map<int, std::vector<Episode>> m_glimpses;
    std::mutex m_glimpseMutex;
    SearchResult m_result;

    Cost m_stepThreshold = -1;
    int m_steps = 0;
    std::size_t m_batchSize = 1;
    std::int64_t m_possible = 0;
    std::vector<bool> m_wasRead;
    SteadyClock::time_point m_nextReport = SteadyClock::now() + firstReport;
};

} // namespace

SearchResult rankEpisodes(const Index& index, const Pattern& pattern, const SearchOptions& options,
                          const Progress& progress) {
    return Ranking(index, pattern, options, progress).run();
}

} // namespace stakeout

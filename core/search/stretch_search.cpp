#include "search/stretch_search.h"

namespace stakeout {
namespace {

constexpr std::chrono::milliseconds glimpseInterval{100};

/// An instant of the subject. Its cost is a lower bound until it has been completed.
struct Candidate {
    static constexpr int untried = -2;
    static constexpr int tried = -1;

    Cost cost = 0;
    Tick tick = 0;
    std::uint32_t strand = 0;
    /// Into the list of groundings, once there is one.
    int completed = untried;
    const RunValues* values = nullptr;

    bool operator>(const Candidate& other) const {
        return std::tie(cost, tick, strand) > std::tie(other.cost, other.tick, other.strand);
    }
};

/// Lowers `leastOfRest` to whatever is left out for being over the threshold.
std::vector<Candidate> subjectCandidates(const Scorer& scorer, MatchingGraph& graph, const StretchTask& task,
                                         Cost& leastOfRest) {
    std::vector<Candidate> candidates;
    for (const TickSpan span : task.spans) {
        scorer.reader().forRuns(StretchRange{task.stretch, task.stretch + 1}, span, [&](const Spot& spot) {
            const RunValues& values = graph.solve(scorer.pattern().subject, spot);
            if (values.least > task.threshold) {
                leastOfRest = std::min(leastOfRest, values.least);
                return;
            }
            for (Tick tick = spot.tick; tick <= std::min(values.span.last, span.last); ++tick) {
                if (values.costAt(tick) <= task.threshold) {
                    candidates.push_back({values.costAt(tick), tick, spot.run->strand, Candidate::untried, &values});
                } else {
                    leastOfRest = std::min(leastOfRest, values.costAt(tick));
                }
            }
        });
    }
    return candidates;
}

} // namespace

StretchSearch::StretchSearch(const Index& index, const Pattern& pattern, const Plan& plan, bool treeOnly,
                             const Progress& progress)
    : m_reader(index), m_scorer(pattern, m_reader), m_plan(plan), m_treeOnly(treeOnly), m_progress(progress),
      m_completer(m_scorer, plan, [this](const Completion& underWay) { heartbeat(underWay); }) {}

void StretchSearch::heartbeat(const Completion& underWay) {
    m_progress.throwIfCancelled();
    if (!m_task->onSlow || std::chrono::steady_clock::now() < m_nextGlimpse) {
        return;
    }
    std::vector<Episode> glimpse = m_findings.episodes;
    if (const Completion& best = underWay.grounding.empty() ? m_leader : underWay; !best.grounding.empty()) {
        glimpse.push_back(growEpisode(m_scorer, best.grounding, best.cost));
    }
    m_task->onSlow(std::move(glimpse));
    m_nextGlimpse = std::chrono::steady_clock::now() + glimpseInterval;
}

StretchFindings StretchSearch::find(const StretchTask& task, const Claims& claimed) {
    m_reader.trim();
    MatchingGraph graph(m_scorer, m_plan, m_reader.catalogue().stretches[task.stretch].recording,
                        task.spans.front().joined(task.spans.back()), task.leastOfNode, task.threshold, m_counts,
                        m_progress);
    m_task = &task;
    m_findings = {};
    m_leader = {task.threshold, {}};
    m_nextGlimpse = std::chrono::steady_clock::now() + glimpseInterval;
    std::vector<Candidate> heap = subjectCandidates(m_scorer, graph, task, m_findings.leastOfRest);
    std::ranges::make_heap(heap, std::greater());
    std::vector<Grounding> groundings;
    Claims claimedHere;

    while (!heap.empty() && std::ssize(m_findings.episodes) < task.mostEpisodes) {
        std::ranges::pop_heap(heap, std::greater());
        Candidate candidate = heap.back();
        heap.pop_back();
        if (candidate.completed >= 0) {
            m_leader = {task.threshold, {}};
        }
        const Claim subject{task.stretch, candidate.strand, {candidate.tick, candidate.tick}};
        if (claimedHere.meets(subject) || claimed.meets(subject)) {
            continue;
        }
        if (candidate.completed >= 0) {
            const Grounding& grounding = groundings[candidate.completed];
            if (const std::vector<Claim> seeds = seedsOf(m_scorer.pattern(), grounding);
                !claimedHere.meetsAny(seeds) && !claimed.meetsAny(seeds)) {
                m_progress.throwIfCancelled();
                claimedHere.add(
                    m_findings.episodes.emplace_back(growEpisode(m_scorer, grounding, candidate.cost)).claims);
            }
            continue;
        }
        // Most candidates will be suppressed by the best one so far, so at first it is enough to know that they lose to
        // it.
        const Cost limit = candidate.completed == Candidate::untried ? m_leader.cost : task.threshold;
        m_counts.completions += candidate.completed == Candidate::untried ? 1 : 0;
        Completion completion = m_treeOnly ? m_completer.bestOfTree(*candidate.values, candidate.tick)
                                           : m_completer.best(*candidate.values, candidate.tick, limit);
        if (completion.cost > task.threshold) {
            m_findings.leastOfRest = std::min(m_findings.leastOfRest, completion.cost);
            continue;
        }
        candidate.cost = completion.cost;
        candidate.completed = Candidate::tried;
        if (!completion.grounding.empty()) {
            candidate.completed = int(groundings.size());
            groundings.push_back(completion.grounding);
            if (completion.cost <= m_leader.cost) {
                m_leader = std::move(completion);
            }
        }
        heap.push_back(candidate);
        std::ranges::push_heap(heap, std::greater());
    }
    if (!heap.empty()) {
        m_findings.leastOfRest = std::min(m_findings.leastOfRest, heap.front().cost);
    }
    return std::move(m_findings);
}

} // namespace stakeout

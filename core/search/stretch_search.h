#pragma once

#include "search/completer.h"
#include "search/episode.h"

namespace stakeout {

struct StretchTask {
    int stretch = 0;
    /// Where the subject may lie, in order.
    std::span<const TickSpan> spans;
    std::span<const Cost> leastOfNode;
    /// Nothing that costs more is returned.
    Cost threshold = 0;
    int mostEpisodes = 0;
    /// Called now and then, if the stretch takes long, with what it has yielded so far. The last may yet be bettered.
    std::function<void(std::vector<Episode>)> onSlow;
};

struct StretchFindings {
    /// Best first. Each is as it would be if no other stretch had a say.
    std::vector<Episode> episodes;
    /// No further episode of the stretch costs less.
    Cost leastOfRest = impossible;
};

/// Finds the episodes of one stretch at a time, on one thread.
class StretchSearch {
public:
    StretchSearch(const Index& index, const Pattern& pattern, const Plan& plan, bool treeOnly,
                  const Progress& progress);

    /// Whatever `claimed` meets is suppressed.
    StretchFindings find(const StretchTask& task, const Claims& claimed);
    const MatchCounts& counts() const { return m_counts; }

private:
    void heartbeat(const Completion& underWay);

    TrackReader m_reader;
    Scorer m_scorer;
    const Plan& m_plan;
    bool m_treeOnly;
    const Progress& m_progress;
    Completer m_completer;
    MatchCounts m_counts;

    // Of the task under way.
    const StretchTask* m_task = nullptr;
    StretchFindings m_findings;
    /// The best grounding that has been completed and not yet taken.
    Completion m_leader;
    std::chrono::steady_clock::time_point m_nextGlimpse;
};

} // namespace stakeout

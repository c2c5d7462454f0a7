#pragma once

#include "search/branch_and_bound.h"
#include "search/episode.h"

namespace stakeout::search {

struct ChunkTask {
    int chunk = 0;
    /// Where the subject may lie, in order.
    std::span<const TickSpan> spans;
    /// A lower bound on each node's own factors.
    std::span<const Cost> nodeBounds;
    /// Nothing that costs more is returned.
    Cost threshold = 0;
    int maxEpisodes = 0;
    /// Called now and then, if the chunk takes long, with its episodes so far. The last is provisional.
    std::function<void(std::vector<Episode>)> onSlow;
};

struct ChunkResult {
    /// Best first. Episodes of other chunks that are not yet ranked may still suppress them.
    std::vector<Episode> episodes;
    /// No further episode of the chunk costs less.
    Cost boundOfRest = impossible;
};

/// Finds the episodes of one chunk at a time, on one thread, by lazy best-first search. The subject's observations wait
/// in a heap under their tree costs. One that comes to the top is solved on the full graph and goes back under its
/// exact cost. Invariant: every key is a lower bound, so an exact cost at the top is the best that remains.
class ChunkSearch {
public:
    ChunkSearch(const index::Index& index, const CompiledQuery& compiled, const SearchPlan& plan, bool treeOnly,
                const Progress& progress);

    /// `ranked` covers the returns that are already final.
    ChunkResult find(const ChunkTask& task, const SuppressionSet& ranked);
    const MatchCounts& counts() const { return m_counts; }

private:
    void heartbeat(const ScoredGrounding& underWay);

    index::TrackReader m_reader;
    Scorer m_scorer;
    const SearchPlan& m_plan;
    bool m_treeOnly;
    const Progress& m_progress;
    BranchAndBound m_solver;
    MatchCounts m_counts;

    // Of the task under way.
    const ChunkTask* m_task = nullptr;
    ChunkResult m_found;
    /// The best grounding that has been solved and not yet taken.
    ScoredGrounding m_incumbent;
    std::chrono::steady_clock::time_point m_nextInterim;
};

} // namespace stakeout::search

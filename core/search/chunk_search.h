#pragma once

#include "search/branch_and_bound.h"
#include "search/episode.h"

#include <map>

namespace stakeout::search {

struct ChunkTask {
    int chunk = 0;
    /// Where the subject may lie, in order.
    std::span<const TickSpan> spans;
    /// Whether the matching graph is to cover the whole recording, and be kept for its other chunks.
    bool sharesGraph = false;
    /// The chunks and graphs of earlier tasks are dropped if they take more.
    std::size_t maxKeptBytes = std::numeric_limits<std::size_t>::max();
    /// A lower bound on each node's own factors, anywhere in that graph.
    std::span<const Cost> nodeBounds;
    /// For each slice of the chunk, a lower bound on the groundings that it is the subject of. May be empty.
    std::span<const Cost> sliceBounds;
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

/// Finds the episodes of one chunk at a time, on one thread, by lazy best-first search. The subject's runs wait in a
/// heap. One that comes to the top goes back under a tighter bound: the tree's by runs, then the full graph's by runs,
/// and then as its ticks, under their tree costs. A tick is solved on the full graph and goes back under its exact
/// cost. After seeding an episode it goes back once more, since it may have other encounters.
/// Invariant: every key is a lower bound, so an exact cost at the top is the best that remains.
class ChunkSearch {
public:
    ChunkSearch(const index::Index& index, const CompiledQuery& compiled, const SearchPlan& plan,
                const Progress& progress);

    /// `ranked` covers the returns that are already final.
    ChunkResult find(const ChunkTask& task, const SuppressionSet& ranked);
    const MatchCounts& counts() const { return m_counts; }

private:
    /// An observation of the subject.
    struct Candidate {
        enum class State : std::uint8_t {
            /// It stands for the ticks of a run.
            Run,
            /// Its cost is the tree's, or that of a grounding that is now suppressed.
            Untried,
            /// It lost to the incumbent, which gave it a tighter bound.
            Deferred,
            /// Its cost is exact, and it has a grounding.
            Solved
        };

        Cost cost = 0;
        Tick tick = 0;
        std::uint32_t slice = 0;
        State state = State::Run;
        /// For a run, the last tick that it stands for.
        Tick lastTick = 0;
        /// A position in m_groundings.
        std::uint32_t grounding = 0;
        const index::Run* run = nullptr;

        bool operator>(const Candidate& other) const {
            return std::tie(cost, tick, slice) > std::tie(other.cost, other.tick, other.slice);
        }
    };

    /// The last answer of boundOfRun(), which holds until another return shows the run.
    struct RunBound {
        std::ptrdiff_t returnsShowing = -1;
        Cost cost = 0;
    };

    MatchingGraph& graphFor(const ChunkTask& task);
    /// Queues a candidate, unless it is over the threshold.
    void push(const Candidate& candidate);
    /// Queues a candidate again if the graph by runs has a tighter bound for it.
    bool tighten(Candidate candidate, const RunCosts& relaxed, const SuppressionSet& ranked);
    void pushTicks(const Candidate& run, const RunCosts& table);
    /// The full graph's bound by runs, for the whole of a candidate's run.
    Cost boundOfRun(const Candidate& candidate, const RunCosts& relaxed, const SuppressionSet& ranked);
    const std::vector<const Coverage*>& returnsShowing(std::uint32_t slice, TickSpan ticks,
                                                       const SuppressionSet& ranked);
    void solve(Candidate candidate, const RunCosts& table, const SuppressionSet& ranked);
    /// Makes an episode of a solved candidate, unless it is suppressed by now.
    void take(Candidate candidate, const SuppressionSet& ranked);
    void heartbeat(const ScoredGrounding& underWay);

    index::TrackReader m_reader;
    Scorer m_scorer;
    const SearchPlan& m_plan;
    const Progress& m_progress;
    BranchAndBound m_runSolver;
    BranchAndBound m_solver;
    MatchCounts m_counts;
    /// By recording. They outlast a task only if it shares its graph.
    std::map<int, MatchingGraph> m_graphs;
    bool m_graphsAreShared = false;

    // Of the task under way.
    const ChunkTask* m_task = nullptr;
    ChunkResult m_found;
    SuppressionSet m_foundCoverage;
    std::vector<Candidate> m_heap;
    std::vector<Grounding> m_groundings;
    std::unordered_map<const index::Run*, RunBound> m_runBounds;
    std::vector<const Coverage*> m_showing;
    /// The best grounding that has been solved and not yet taken.
    ScoredGrounding m_incumbent;
    std::chrono::steady_clock::time_point m_nextInterim;
};

} // namespace stakeout::search

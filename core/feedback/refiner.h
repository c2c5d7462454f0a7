#pragma once

#include "feedback/learner.h"
#include "scene/mark.h"
#include "search/search.h"

#include <memory>

namespace stakeout::feedback {

/// The track that a learner took as the reason for a return's rank.
struct Cause {
    /// None where the track is a bystander that the graph did not match.
    NodeId node;
    QString video;
    QString track;
    Frame frame;
    Box box;
};

/// Says whether a track is part of the event. Only the paper's learners use it, in place of their guess.
using InstanceLabels = std::function<bool(const Cause&)>;

struct Refinement {
    /// The pool, best first. Scores are the learner's; each return keeps the graph's factors.
    std::vector<Return> returns;
    /// One for each return.
    std::vector<Cause> causes;
    /// For each return, the score that the graph gave it.
    std::vector<double> graphScores;
    /// Positions of the 20 best unmarked returns. Uncertainty sampling does not teach it faster.
    std::vector<std::size_t> toReview;
    /// How many marks taught the learner. With none, and no saved learner, the order is the graph's.
    int relevantMarks = 0;
    int irrelevantMarks = 0;
    /// What was learned, as a JSON object. Saved in Query::learner, it refines the query on any archive.
    QByteArray learned;
    Seconds elapsed{0};
};

/// Re-ranks one query's returns from marks. Making one searches a deep pool and measures it; rounds are then quick.
/// Any number of threads may share one. The index must outlive it.
class Refiner {
public:
    /// The pool holds at least this many returns, where the archive has them.
    static constexpr int poolDepth = 2500;

    Refiner(const index::Index& index, const query::Query& query, const search::SearchOptions& options = {},
            const Progress& progress = {});
    /// For returns that no graph found, such as sliding windows.
    Refiner(const index::Index& index, search::SearchResult pool);
    ~Refiner();

    /// The pool in the graph's own order.
    const search::SearchResult& unrefined() const;
    /// The one that the query was saved with, or else the default.
    Learner savedLearner() const;
    /// One round. Blind marks are ignored, and the same marks always give the same ranking.
    Refinement refine(const std::vector<Mark>& marks, Learner learner = Learner::Default,
                      const InstanceLabels& instanceLabels = {}) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stakeout::feedback

#pragma once

#include "feedback/default_learner.h"
#include "feedback/incident_windows.h"

namespace stakeout::feedback {

/// The relevance-feedback paper's way of learning, on a pool's returns. It ignores the graph's score.
class PaperLearner {
public:
    /// Says whether a track is part of the event, for the paper's comparison that is given instance labels.
    using InstanceLabels = std::function<bool(const LabelledBag&, const TrackPoint&)>;

    explicit PaperLearner(const Pool& pool);

    LearnerOutput learn(Learner learner, const std::vector<LabelledBag>& labelledBags, const SavedExamples& saved,
                        const InstanceLabels& instanceLabels) const;

private:
    /// The windows that a label covers.
    std::vector<Eigen::Index> windowsOf(const LabelledBag& labelled) const;
    SavedExamples examplesFrom(const std::vector<LabelledBag>& labelledBags,
                               const InstanceLabels& instanceLabels) const;

    const Pool& m_pool;
    /// Those of every bag, one bag after another.
    TrajectoryWindows m_all;
    std::vector<Eigen::Index> m_starts{0};
    Eigen::VectorXf m_firstScores;
};

} // namespace stakeout::feedback

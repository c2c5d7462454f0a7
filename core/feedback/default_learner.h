#pragma once

#include "feedback/pool.h"
#include "feedback/saved_examples.h"

namespace stakeout::feedback {

struct LearnerOutput {
    /// One for each bag of the pool. Empty where nothing could be learned.
    std::vector<BagPrediction> predictions;
    SavedExamples saved;
};

/// Attention-based multiple-instance learning. Each bag is pooled into one embedding, and classified by a Gaussian
/// process whose prior mean is the graph's own log-odds. So with no evidence the ranking stays as the graph has it.
class DefaultLearner {
public:
    explicit DefaultLearner(const Pool& pool);

    LearnerOutput learn(const std::vector<LabelledBag>& labelledBags, const SavedExamples& saved) const;

private:
    struct Model;

    Eigen::MatrixXf embeddingsOf(const SavedExamples& saved) const;
    Model fit(std::vector<LabelledBag> labelledBags, const SavedExamples& saved) const;
    SavedExamples examplesToSave(const Model& model, const std::vector<LabelledBag>& labelledBags,
                                 const SavedExamples& earlier) const;

    const Pool& m_pool;
    /// Of an embedding's features: the pooled instances, the return as a whole, and last the graph's log-odds.
    QStringList m_names;
    Eigen::VectorXf m_means;
    /// The features that vary in the pool, and for each its variance there and the prior scale of its weight.
    std::vector<int> m_used;
    Eigen::VectorXf m_variances;
    Eigen::VectorXf m_priorScales;
};

} // namespace stakeout::feedback

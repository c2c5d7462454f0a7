#pragma once

#include "feedback/memory.h"
#include "feedback/pool.h"

namespace stakeout::mil {

struct Learning {
    /// One for each bag of the pool. Empty where nothing could be learned.
    std::vector<Opinion> opinions;
    Memory memory;
};

/// A Gaussian process over bags whose prior mean is the graph's own log-odds. A bag is described by the instances
/// that the learner prefers so far, and by its factors and context.
class DefaultLearner {
public:
    explicit DefaultLearner(const Pool& pool);

    Learning learn(const std::vector<Lesson>& lessons, const Memory& memory) const;

private:
    struct Model;

    Eigen::MatrixXf recalled(const Memory& memory) const;
    Model fit(std::vector<Lesson> lessons, const Memory& memory) const;
    Memory memoryOf(const Model& model, const std::vector<Lesson>& lessons, const Memory& earlier) const;

    const Pool& m_pool;
    /// Of a description: the preferred instances, the return as a whole, and last the graph's log-odds.
    QStringList m_names;
    Eigen::VectorXf m_means;
    /// The features that vary in the pool, and for each its variance there and the deviation of its weight.
    std::vector<int> m_used;
    Eigen::VectorXf m_variances;
    Eigen::VectorXf m_credences;
};

} // namespace stakeout::mil

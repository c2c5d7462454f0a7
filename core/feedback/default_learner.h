#pragma once

#include "feedback/memory.h"
#include "feedback/pool.h"

namespace stakeout::mil {

struct Learning {
    /// One for each bag of the pool. Empty where nothing could be learned.
    std::vector<Opinion> opinions;
    Memory memory;
};

/// A Gaussian process over bags whose prior mean is the graph's own log-odds. A bag is described by its peaks, by the
/// instances that the learner prefers so far, and by its factors and context.
class DefaultLearner {
public:
    explicit DefaultLearner(const Pool& pool);

    Learning learn(const std::vector<Lesson>& lessons, const Memory& memory) const;

private:
    struct Model;

    Eigen::VectorXf describe(const Bag& bag, InstanceRange range, const Eigen::VectorXf& preferences) const;
    Eigen::MatrixXf recalled(const Memory& memory) const;
    Model fit(const std::vector<Lesson>& lessons, const Memory& memory) const;
    Eigen::VectorXf liking(const Eigen::VectorXf& weights) const;

    const Pool& m_pool;
    /// Of a description: the prior, the peaks, the preferred instances and the whole.
    std::vector<Feature> m_features;
    /// Those that vary in the pool, and for each its mean there and how far it is believed.
    std::vector<int> m_used;
    Eigen::VectorXf m_means;
    Eigen::VectorXf m_variances;
};

} // namespace stakeout::mil

#pragma once

#include <Eigen/Core>

namespace stakeout::feedback {

/// A Gaussian prior on the log-odds of the marked bags.
struct Prior {
    Eigen::VectorXd mean;
    /// The covariance that only recalibrates the mean.
    Eigen::MatrixXd calibration;
    /// The covariance that the features add. The amplitudes of both are inferred from the marks.
    Eigen::MatrixXd features;
};

/// Anywhere, the log-odds are the prior mean plus each covariance with the marked bags times its coefficients.
struct Posterior {
    Eigen::VectorXd calibration;
    Eigen::VectorXd features;
};

/// Gaussian process classification with label noise, by Laplace's approximation. It averages over how much the features
/// matter and how many marks are wrong, weighted by marginal likelihood (Bayesian model averaging).
/// So a graph that is already right is hardly changed.
Posterior posteriorOf(const Prior& prior, const Eigen::ArrayXd& labels);

} // namespace stakeout::feedback

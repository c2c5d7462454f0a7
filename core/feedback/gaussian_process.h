#pragma once

#include <Eigen/Core>

namespace stakeout::mil {

/// A Gaussian prior on the log-odds of the marked bags.
struct Prior {
    Eigen::VectorXd mean;
    /// Of what only recalibrates the mean.
    Eigen::MatrixXd calibration;
    /// Of what the features add. How much of it there is, is left to the marks.
    Eigen::MatrixXd features;
};

/// Anywhere, the log-odds are the prior mean plus each covariance with the marked bags times its coefficients.
struct Posterior {
    Eigen::VectorXd calibration;
    Eigen::VectorXd features;
};

/// Averages over how much the features matter and how many marks are wrong, by how well each explains the labels.
/// So a graph that is already right is hardly changed.
Posterior posteriorOf(const Prior& prior, const Eigen::ArrayXd& labels);

} // namespace stakeout::mil

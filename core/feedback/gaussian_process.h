#pragma once

#include <Eigen/Core>

namespace stakeout::mil {

/// Log-odds under a Gaussian prior, after marks of which a share are taken to be wrong. It is the most probable
/// function, found by expectation-maximisation: anywhere, the prior mean plus the covariances with the marks times
/// these.
Eigen::VectorXd posteriorCoefficients(const Eigen::MatrixXd& covariance, const Eigen::VectorXd& priorMean,
                                      const Eigen::VectorXd& labels, double wrongShare);

} // namespace stakeout::mil

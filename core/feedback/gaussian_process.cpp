#include "feedback/gaussian_process.h"

#include <Eigen/Cholesky>

namespace stakeout::mil {

Eigen::VectorXd posteriorCoefficients(const Eigen::MatrixXd& covariance, const Eigen::VectorXd& priorMean,
                                      const Eigen::VectorXd& labels, double wrongShare) {
    // Each step takes the likelihood's curvature at its largest, so one factorisation serves them all, and none can
    // overshoot.
    constexpr double curvature = 0.25;
    constexpr int mostSteps = 100;
    const Eigen::Index count = labels.size();
    const Eigen::LLT<Eigen::MatrixXd> solver(covariance + Eigen::MatrixXd::Identity(count, count) / curvature);
    Eigen::VectorXd coefficients = Eigen::VectorXd::Zero(count);
    Eigen::VectorXd shift = coefficients;
    for (int step = 0; step < mostSteps; ++step) {
        const Eigen::ArrayXd believed = (1 + (-priorMean - shift).array().exp()).inverse();
        const Eigen::ArrayXd markIfRelevant = wrongShare + (1 - 2 * wrongShare) * labels.array();
        const Eigen::ArrayXd relevant =
            believed * markIfRelevant / (believed * markIfRelevant + (1 - believed) * (1 - markIfRelevant));
        const Eigen::VectorXd target = shift + ((relevant - believed) / curvature).matrix();
        coefficients = solver.solve(target);
        const Eigen::VectorXd next = target - coefficients / curvature;
        const bool settled = (next - shift).cwiseAbs().maxCoeff() < 1e-3;
        shift = next;
        if (settled) {
            break;
        }
    }
    return coefficients;
}

} // namespace stakeout::mil

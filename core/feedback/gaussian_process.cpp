#include "feedback/gaussian_process.h"

#include <Eigen/Cholesky>

#include <array>

namespace stakeout::mil {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The most that the logistic likelihood curves. Steps that assume it share one factorisation, and never overshoot.
constexpr double greatestCurvature = 0.25;

struct Belief {
    double value;
    double probability;
};

/// Before any mark: how much the features matter, and what share of the marks is wrong.
constexpr std::array strengths{Belief{0.02, 0.75}, Belief{0.2, 0.19}, Belief{1, 0.06}};
constexpr std::array wrongShares{Belief{0.06, 0.6}, Belief{0.2, 0.4}};

struct Mode {
    VectorXd coefficients;
    /// Laplace's approximation.
    double logEvidence = 0;
};

/// The most probable log-odds, by expectation-maximisation over which marks are wrong.
Mode modeOf(const VectorXd& mean, const MatrixXd& covariance, const Eigen::LLT<MatrixXd>& solver, const ArrayXd& labels,
            double wrongShare) {
    constexpr int mostSteps = 40;
    const ArrayXd markIfRelevant = wrongShare + (1 - 2 * wrongShare) * labels;
    Mode mode{VectorXd::Zero(labels.size())};
    VectorXd shift = mode.coefficients;
    ArrayXd believed;
    ArrayXd likelihood;
    bool settled = false;
    for (int step = 0;; ++step) {
        believed = (1 + (-mean - shift).array().exp()).inverse();
        likelihood = believed * markIfRelevant + (1 - believed) * (1 - markIfRelevant);
        if (settled || step == mostSteps) {
            break;
        }
        const VectorXd target =
            shift + ((believed * markIfRelevant / likelihood - believed) / greatestCurvature).matrix();
        mode.coefficients = solver.solve(target);
        const VectorXd next = target - mode.coefficients / greatestCurvature;
        settled = (next - shift).cwiseAbs().maxCoeff() < 0.01;
        shift = next;
    }
    const VectorXd roots = (1 - 2 * wrongShare) * believed * (1 - believed) / (likelihood * (1 - likelihood)).sqrt();
    MatrixXd volume = roots.asDiagonal() * covariance * roots.asDiagonal();
    volume.diagonal().array() += 1;
    mode.logEvidence = likelihood.log().sum() - mode.coefficients.dot(shift) / 2 -
                       volume.llt().matrixLLT().diagonal().array().log().sum();
    return mode;
}

} // namespace

Posterior posteriorOf(const Prior& prior, const ArrayXd& labels) {
    const Eigen::Index count = labels.size();
    constexpr Eigen::Index cases = strengths.size() * wrongShares.size();
    MatrixXd calibration(count, cases);
    MatrixXd features(count, cases);
    ArrayXd logWeights(cases);
    Eigen::Index column = 0;
    for (const Belief& strength : strengths) {
        const MatrixXd covariance = prior.calibration + strength.value * prior.features;
        const Eigen::LLT<MatrixXd> solver(covariance + MatrixXd::Identity(count, count) / greatestCurvature);
        for (const Belief& wrong : wrongShares) {
            const Mode mode = modeOf(prior.mean, covariance, solver, labels, wrong.value);
            calibration.col(column) = mode.coefficients;
            features.col(column) = strength.value * mode.coefficients;
            logWeights[column++] = mode.logEvidence + std::log(strength.probability * wrong.probability);
        }
    }
    const VectorXd weights = (logWeights - logWeights.maxCoeff()).exp();
    return {calibration * weights / weights.sum(), features * weights / weights.sum()};
}

} // namespace stakeout::mil

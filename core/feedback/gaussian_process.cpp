#include "feedback/gaussian_process.h"

#include <Eigen/Cholesky>

#include <array>

namespace stakeout::feedback {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Böhning's bound on the curvature of the logistic likelihood. Newton steps that use it share one Cholesky
/// factorisation, and never overshoot.
constexpr double maxCurvature = 0.25;

struct GridPoint {
    double value;
    double probability;
};

/// What the two covariances are multiplied by.
struct Amplitudes {
    double calibration;
    double features;
    double probability;
};

/// A graph that needs no features is also roughly calibrated. So a page of misses that it was sure of is evidence that
/// features matter, before the marks show which. A greater amplitude than the last would fit the wrong marks too.
constexpr std::array amplitudes{Amplitudes{0.25, 0.02, 0.75}, Amplitudes{1, 0.2, 0.19}, Amplitudes{1, 0.4, 0.06}};
/// The share of marks that are wrong.
constexpr std::array noiseRates{GridPoint{0.06, 0.6}, GridPoint{0.25, 0.4}};

struct PosteriorMode {
    VectorXd coefficients;
    /// The log marginal likelihood, by Laplace's approximation.
    double logEvidence = 0;
};

/// The posterior mode of the log-odds, by expectation-maximisation over which marks are wrong.
PosteriorMode modeOf(const VectorXd& mean, const MatrixXd& covariance, const Eigen::LLT<MatrixXd>& solver,
                     const ArrayXd& labels, double noiseRate) {
    constexpr int maxSteps = 40;
    const ArrayXd markIfRelevant = noiseRate + (1 - 2 * noiseRate) * labels;
    PosteriorMode mode{VectorXd::Zero(labels.size())};
    VectorXd shift = mode.coefficients;
    ArrayXd probability;
    ArrayXd likelihood;
    bool converged = false;
    for (int step = 0;; ++step) {
        probability = (1 + (-mean - shift).array().exp()).inverse();
        likelihood = probability * markIfRelevant + (1 - probability) * (1 - markIfRelevant);
        if (converged || step == maxSteps) {
            break;
        }
        const VectorXd target =
            shift + ((probability * markIfRelevant / likelihood - probability) / maxCurvature).matrix();
        mode.coefficients = solver.solve(target);
        const VectorXd next = target - mode.coefficients / maxCurvature;
        converged = (next - shift).cwiseAbs().maxCoeff() < 0.01;
        shift = next;
    }
    // With W the Fisher information of each label, the Occam factor is half the log-determinant of I + √W K √W.
    const VectorXd sqrtInformation =
        (1 - 2 * noiseRate) * probability * (1 - probability) / (likelihood * (1 - likelihood)).sqrt();
    MatrixXd occamMatrix = sqrtInformation.asDiagonal() * covariance * sqrtInformation.asDiagonal();
    occamMatrix.diagonal().array() += 1;
    mode.logEvidence = likelihood.log().sum() - mode.coefficients.dot(shift) / 2 -
                       occamMatrix.llt().matrixLLT().diagonal().array().log().sum();
    return mode;
}

} // namespace

Posterior posteriorOf(const Prior& prior, const ArrayXd& labels) {
    const Eigen::Index count = labels.size();
    constexpr Eigen::Index cases = amplitudes.size() * noiseRates.size();
    MatrixXd calibration(count, cases);
    MatrixXd features(count, cases);
    ArrayXd logWeights(cases);
    Eigen::Index column = 0;
    for (const Amplitudes& amplitude : amplitudes) {
        const MatrixXd covariance = amplitude.calibration * prior.calibration + amplitude.features * prior.features;
        const Eigen::LLT<MatrixXd> solver(covariance + MatrixXd::Identity(count, count) / maxCurvature);
        for (const GridPoint& noise : noiseRates) {
            const PosteriorMode mode = modeOf(prior.mean, covariance, solver, labels, noise.value);
            calibration.col(column) = amplitude.calibration * mode.coefficients;
            features.col(column) = amplitude.features * mode.coefficients;
            logWeights[column] = mode.logEvidence + std::log(amplitude.probability * noise.probability);
            ++column;
        }
    }
    const VectorXd weights = (logWeights - logWeights.maxCoeff()).exp();
    return {calibration * weights / weights.sum(), features * weights / weights.sum()};
}

} // namespace stakeout::feedback

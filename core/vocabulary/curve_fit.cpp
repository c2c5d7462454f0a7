#include "vocabulary/curve_fit.h"

#include <Eigen/LU>

namespace stakeout::vocabulary {
namespace {

constexpr int fittedPoints = 7;
using Smoothing = Eigen::Matrix<float, fittedPoints, fittedPoints>;

/// Column i holds the weights that give the fitted value at point i.
Smoothing parabolaWeights() {
    Eigen::Matrix<float, fittedPoints, 3> powers;
    powers.col(0).setOnes();
    powers.col(1).setLinSpaced(-1, 1);
    powers.col(2) = powers.col(1).cwiseAbs2();
    return powers * (powers.transpose() * powers).inverse() * powers.transpose();
}

} // namespace

std::vector<BodyBox> fittedCurve(std::span<const BodyBox> bodies) {
    static const Smoothing weights = parabolaWeights();
    std::vector<BodyBox> fitted(bodies.begin(), bodies.end());
    const int count = int(bodies.size());
    for (int i = 0; i < count && count >= fittedPoints; ++i) {
        const int first = std::clamp(i - fittedPoints / 2, 0, count - fittedPoints);
        Eigen::Vector4f sum = Eigen::Vector4f::Zero();
        for (int point = 0; point < fittedPoints; ++point) {
            const BodyBox& body = bodies[first + point];
            sum += weights(point, i - first) * Eigen::Vector4f(body.x, body.y, body.w, body.h);
        }
        fitted[i] = {sum[0], sum[1], std::max(1.0F, sum[2]), std::max(1.0F, sum[3])};
    }
    return fitted;
}

FittedLine fittedLine(std::span<const float> values) {
    const auto count = float(values.size());
    const Eigen::Map<const Eigen::ArrayXf> observed(values.data(), Eigen::Index(values.size()));
    const auto steps = Eigen::ArrayXf::LinSpaced(observed.size(), (1 - count) / 2, (count - 1) / 2);
    const float spread = count * (count * count - 1) / 12;
    const float mean = observed.mean();
    const float slope = (steps * observed).sum() / spread;
    const float residual = (observed - mean - slope * steps).square().sum();
    return {mean - slope * (count - 1) / 2, slope, std::sqrt(residual / (count - 2) / spread)};
}

} // namespace stakeout::vocabulary

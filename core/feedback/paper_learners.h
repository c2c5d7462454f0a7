#pragma once

#include <Eigen/Core>

#include <vector>

/// The inside of the feedback layer: multiple-instance learning.
namespace stakeout::feedback {

/// One trajectory at three sampling points. Each point has 1 / distance to the nearest vehicle, change of speed and
/// change of heading, scaled to lie from 0 to 1.
inline constexpr int windowPoints = 3;
inline constexpr int pointFeatures = 3;
inline constexpr int windowFeatures = windowPoints * pointFeatures;
using Window = Eigen::Matrix<float, windowFeatures, 1>;
/// A window in each column.
using Windows = Eigen::Matrix<float, windowFeatures, Eigen::Dynamic>;

struct WindowExample {
    Window window;
    bool relevant = false;
    /// The paper's feedback input: 0.2 for each round since it was marked relevant.
    float feedback = 0;
};

// Each scores windows, higher for more relevant. The learners need at least one relevant example.

/// The first ranking: the highest squared sum of any sampling point.
Eigen::VectorXf squaredSums(const Windows& windows);
/// Weighs each feature by the inverse of its deviation among the relevant examples.
Eigen::VectorXf weightedScores(const std::vector<WindowExample>& examples, const Windows& windows);
Eigen::VectorXf oneClassScores(const std::vector<WindowExample>& examples, const Windows& windows);
/// One sigmoid hidden layer as wide as the input, and a linear output.
Eigen::VectorXf networkScores(const std::vector<WindowExample>& examples, const Windows& windows);

} // namespace stakeout::feedback

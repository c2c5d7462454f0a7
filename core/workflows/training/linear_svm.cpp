#include "workflows/training/linear_svm.h"

#include <linear.h>

#include <memory>

namespace stakeout::workflows {
namespace {

/// The weights, and then the bias. Both solvers that are used work on the primal problem, with no randomness.
std::vector<double> fitLinear(const vocabulary::FeatureRows& rows, const std::vector<float>& targets, int solver) {
    const int width = rows.width();
    std::vector<feature_node> nodes;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < width; ++column) {
            nodes.push_back({column + 1, rows.row(row)[column]});
        }
        nodes.insert(nodes.end(), {{width + 1, 1}, {-1, 0}});
    }
    std::vector<feature_node*> starts;
    std::vector<double> labels;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        starts.push_back(&nodes[row * (width + 2)]);
        labels.push_back(targets[row] > 0 ? 1 : -1);
    }
    const problem data{int(rows.size()), width + 1, labels.data(), starts.data(), 1};
    parameter settings{};
    settings.solver_type = solver;
    settings.eps = 1e-4;
    settings.C = 1;
    set_print_string_function([](const char*) {});
    const std::unique_ptr<model, void (*)(model*)> fitted(train(&data, &settings),
                                                          [](model* owned) { free_and_destroy_model(&owned); });
    std::vector<double> weights(fitted->w, fitted->w + width + 1);
    std::ranges::transform(weights, weights.begin(), [&](double weight) { return weight * fitted->label[0]; });
    return weights;
}

} // namespace

vocabulary::NearModel fitNearModel(const vocabulary::Examples& examples) {
    // A feature that would make entities nearer by growing is dropped, since bounds rely on there being none.
    vocabulary::NearFeatures used{1, 1, 1};
    const auto featuresOf = [&](std::size_t row) {
        vocabulary::NearFeatures features;
        std::transform(used.begin(), used.end(), examples.features.row(row), features.begin(), std::multiplies());
        return features;
    };
    vocabulary::NearModel svm;
    for (bool isMonotonic = false; !isMonotonic;) {
        vocabulary::FeatureRows rows;
        for (std::size_t row = 0; row < examples.features.size(); ++row) {
            // Squared hinge loss would otherwise be ruled by the few examples that are very far off.
            std::ranges::for_each(featuresOf(row), [&](float value) { rows.add(std::min(value, 4.0F)); });
            rows.endRow();
        }
        const std::vector<double> weights = fitLinear(rows, examples.targets, L2R_L2LOSS_SVC);
        std::copy_n(weights.begin(), svm.weights.size(), svm.weights.begin());
        svm.bias = float(weights.back());
        const auto highest = std::ranges::max_element(svm.weights);
        isMonotonic = *highest <= 0;
        used[highest - svm.weights.begin()] = 0;
    }
    used.fill(1);
    vocabulary::FeatureRows margins;
    std::vector<float> targets;
    for (std::size_t row = 0; row < examples.features.size(); ++row) {
        // Partners in an event are sometimes far apart. Those well on the wrong side would only flatten the curve.
        const float margin = svm.logOdds(featuresOf(row));
        if ((examples.targets[row] > 0 ? margin : -margin) > -0.25F) {
            margins.add(std::max(-3.0F, margin));
            margins.endRow();
            targets.push_back(examples.targets[row]);
        }
    }
    const std::vector<double> platt = fitLinear(margins, targets, L2R_LR);
    const auto slope = float(std::max(0.0, platt[0]));
    std::ranges::transform(svm.weights, svm.weights.begin(), [&](float weight) { return weight * slope; });
    svm.bias = svm.bias * slope + float(platt[1]);
    return svm;
}

} // namespace stakeout::workflows

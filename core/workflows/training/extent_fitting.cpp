#include "workflows/training/extent_fitting.h"

#include "vocabulary/extent.h"

namespace stakeout::workflows {

// It starts from the base rates and stops early, which shrinks it towards them.
vocabulary::Mlp fitExtentNetwork(const vocabulary::Examples& examples) {
    constexpr int hiddenWidth = 32;
    constexpr std::size_t outputs = vocabulary::extentOffsets.size();
    const std::size_t rows = examples.features.size();
    vocabulary::Mlp network = vocabulary::randomMlp({vocabulary::extentFeatureCount, hiddenWidth, int(outputs)});
    std::vector<float>& last = network.layers.back().weights;
    std::ranges::fill(last, 0);
    for (std::size_t output = 0; output < outputs; ++output) {
        float reached = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            reached += examples.targets[row * outputs + output];
        }
        last[hiddenWidth * outputs + output] = std::log((reached + 0.5F) / (float(rows) - reached + 0.5F));
    }
    constexpr std::size_t stepsPerExample = 3;
    constexpr std::size_t maxSteps = 4000;
    fit(network, examples,
        {.steps = int(std::min(stepsPerExample * rows, maxSteps)), .weightDecay = 0.3F, .inputNoise = 0.1F});
    return network;
}

} // namespace stakeout::workflows

#include "scene/probability.h"

namespace stakeout {

const std::array<float, 256> probabilityOfCode = [] {
    std::array<float, 256> table{};
    for (int code = 1; code < certain; ++code) {
        table[code] = sigmoid(leastLogOdds + (float(code) - 0.5F) / codesPerLogOdds);
    }
    table[certain] = 1;
    return table;
}();

const std::array<Cost, 256> costOfCode = [] {
    std::array<Cost, 256> table{};
    std::ranges::transform(probabilityOfCode, table.begin(), costOf);
    return table;
}();

} // namespace stakeout

#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace stakeout::perception {

/// The value with `share` of the others below it. Reorders `values`, which must not be empty.
template <typename Value>
Value quantile(std::vector<Value>& values, double share) {
    const auto chosen = values.begin() + std::lround(share * double(values.size() - 1));
    std::nth_element(values.begin(), chosen, values.end());
    return *chosen;
}

template <typename Value>
Value median(std::vector<Value>& values) {
    return quantile(values, 0.5);
}

/// As quantile(), with each value counting by its own size, or by 1 if that is more.
inline double sizeWeightedQuantile(std::vector<double>& values, double share) {
    std::ranges::sort(values);
    std::vector<double> weights(values.size());
    std::transform_inclusive_scan(values.begin(), values.end(), weights.begin(), std::plus(),
                                  [](double value) { return std::max(1.0, value); });
    return values[std::ranges::lower_bound(weights, share * weights.back()) - weights.begin()];
}

} // namespace stakeout::perception

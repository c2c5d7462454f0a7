#pragma once

#include <algorithm>
#include <cmath>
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

} // namespace stakeout::perception

#pragma once

#include <vector>

namespace stakeout::perception {

struct Pairing {
    int row = 0;
    int column = 0;
    double benefit = 0;
};

/// The candidates with the greatest total benefit that use no row or column twice, by rising row.
/// Time depends on how far the candidates compete, not on rows times columns.
std::vector<Pairing> bestPairings(const std::vector<Pairing>& candidates);

} // namespace stakeout::perception

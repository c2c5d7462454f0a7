#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace stakeout {

/// A probability in a byte, in even steps of log-odds. 0 is below the floor and 255 is certain.
using ProbabilityCode = std::uint8_t;
/// Minus the logarithm of a probability, in fixed point. Sums of costs are exact, so a score does not depend on the
/// order in which its factors were found.
using Cost = std::int32_t;

/// A factor below this is zero.
inline constexpr double probabilityFloor = 0.005;
inline constexpr Cost costPerNat = 8192;
/// The cost of zero. Three of them can be added without overflow.
inline constexpr Cost impossible = 1 << 29;
inline constexpr ProbabilityCode certain = 255;

inline Cost plus(Cost a, Cost b) {
    return std::min(a + b, impossible);
}

inline float sigmoid(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Rises smoothly from 0 to 1 as a magnitude passes `half`.
inline float exceeds(float magnitude, float half) {
    const float squared = magnitude * magnitude / (half * half);
    return 1 - 1 / (1 + squared * squared);
}

inline constexpr float leastLogOdds = -5.29F;
inline constexpr float codesPerLogOdds = 20;

inline ProbabilityCode codeOfLogOdds(float logOdds) {
    return ProbabilityCode(std::clamp((logOdds - leastLogOdds) * codesPerLogOdds + 1, 0.0F, float(certain)));
}

inline ProbabilityCode codeOf(float probability) {
    if (!(probability >= probabilityFloor)) {
        return 0;
    }
    return probability >= 1 ? certain : codeOfLogOdds(std::log(probability / (1 - probability)));
}

extern const std::array<Cost, 256> costOfCode;
extern const std::array<float, 256> probabilityOfCode;

inline Cost costOf(double probability) {
    return probability >= probabilityFloor ? Cost(std::lrint(-std::log(std::min(probability, 1.0)) * costPerNat))
                                           : impossible;
}

inline double probabilityOf(Cost cost) {
    return cost < impossible ? std::exp(-double(cost) / costPerNat) : 0;
}

} // namespace stakeout

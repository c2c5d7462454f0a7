#pragma once

#include <cmath>
#include <numeric>
#include <optional>
#include <span>

namespace stakeout {

/// The cosine of two appearance descriptors that are as likely to be of one thing as of two.
inline constexpr float neutralLikeness = 0.82F;

/// How much more alike two descriptors are than that. Nothing if either is missing, or they are of different sorts.
inline std::optional<float> excessLikeness(std::span<const float> a, std::span<const float> b) {
    if (a.size() != b.size()) {
        return std::nullopt;
    }
    const auto dot = [](auto u, auto v) { return std::transform_reduce(u.begin(), u.end(), v.begin(), 0.0F); };
    const float lengths = std::sqrt(dot(a, a) * dot(b, b));
    return lengths > 0 ? std::optional(dot(a, b) / lengths - neutralLikeness) : std::nullopt;
}

} // namespace stakeout

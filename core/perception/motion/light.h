#pragma once

#include <vector>

namespace stakeout::perception {

inline constexpr int clippedBlack = 3;
inline constexpr int clippedWhite = 250;

inline bool isClipped(int level) {
    return level <= clippedBlack || level >= clippedWhite;
}

/// The same point's level in the present picture and in the background.
struct LevelPair {
    float present = 0;
    float background = 0;
};

/// Maps the present picture's levels to those that it would have in the background's light.
struct Light {
    double gain = 1;
    double offset = 0;
    /// The typical error that remains.
    double noise = 0;

    double operator()(double level) const { return gain * level + offset; }
};

/// Pairs on things that move are outliers, and may be up to half.
Light fitLight(const std::vector<LevelPair>& pairs);

} // namespace stakeout::perception

#include "perception/motion/light.h"

#include "perception/statistics.h"

namespace stakeout::perception {
namespace {

double typicalError(const std::vector<LevelPair>& pairs, const Light& light) {
    std::vector<float> errors(pairs.size());
    std::ranges::transform(pairs, errors.begin(),
                           [&](LevelPair pair) { return float(std::abs(light(pair.present) - pair.background)); });
    return 1.5 * quantile(errors, 0.35);
}

/// One round of reweighted least squares. The noise is the picture's, so it is regressed on the background. The other
/// way round would understate the gain, and the background, which learns from the result, would fade to grey.
Light refitted(const std::vector<LevelPair>& pairs, const Light& light) {
    const double scale = 2 * light.noise + 1;
    // A faint pull through black keeps the fit sane on ground that is all one level.
    double weights = 1e-3 * double(pairs.size());
    double x = 0;
    double y = 0;
    double yy = 0;
    double xy = 0;
    for (const LevelPair pair : pairs) {
        const double error = (light(pair.present) - pair.background) / scale;
        const double weight = 1 / (1 + error * error * error * error);
        weights += weight;
        x += weight * pair.present;
        y += weight * pair.background;
        yy += weight * pair.background * pair.background;
        xy += weight * pair.present * pair.background;
    }
    Light next;
    next.gain = std::clamp((weights * yy - y * y) / std::max(1e-6, weights * xy - x * y), 0.2, 5.0);
    next.offset = (y - next.gain * x) / weights;
    next.noise = typicalError(pairs, next);
    return next;
}

} // namespace

Light fitLight(const std::vector<LevelPair>& pairs) {
    if (pairs.size() < 10) {
        return {};
    }
    std::vector<float> ratios(pairs.size());
    std::ranges::transform(pairs, ratios.begin(), [](LevelPair p) { return (p.background + 1) / (p.present + 1); });
    // Where a part of the picture is in other light, the fit must follow one part and not fall between the two.
    Light light;
    light.noise = typicalError(pairs, light);
    for (const double share : {0.25, 0.5, 0.75}) {
        Light other{std::clamp(double(quantile(ratios, share)), 0.2, 5.0)};
        other.noise = typicalError(pairs, other);
        light = other.noise < light.noise ? other : light;
    }
    for (int round = 0; round < 4; ++round) {
        light = refitted(pairs, light);
    }
    return light;
}

} // namespace stakeout::perception

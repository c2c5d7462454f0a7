#pragma once

#include "scene/units.h"

#include <opencv2/core.hpp>

namespace stakeout::perception {

/// A colour in logarithmic opponent space: lightness, red against green, and yellow against blue. A change of exposure
/// or white balance only adds a constant to it.
using LogColour = cv::Vec3f;

LogColour logColourOf(const cv::Vec3b& bgr);

/// The mean of four pixels of a grey or BGR image, from a cell around a point. Beyond the border, it repeats.
cv::Vec3b colourAround(const cv::Mat& image, cv::Point2f centre, cv::Size2f cell);

/// A camera's exposure and colour cast.
struct SceneLight {
    /// How something pale and grey looks in it.
    LogColour grey = logColourOf({160, 160, 160});
};

/// For how long one picture's light stands for that of the next ones.
inline constexpr Seconds longestSteadyLight{2};

/// Takes a light's cast out of colours, and leaves them as bright as they were.
class ColourBalance {
public:
    explicit ColourBalance(const SceneLight& light);
    cv::Vec3b of(const cv::Vec3b& bgr) const { return cv::Vec3f(bgr).mul(m_gains); }

private:
    cv::Vec3f m_gains;
};

/// Takes the commonest colour near grey to be grey, since most of what cameras watch is paved or plastered. A lawn,
/// which would mislead a plain mean, is too far from grey to count.
SceneLight lightOf(const cv::Mat& image);

} // namespace stakeout::perception

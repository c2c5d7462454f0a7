#pragma once

#include "perception/images.h"
#include "scene/units.h"

namespace stakeout::perception {

/// For how long each part of the picture has looked as it does now.
class Stillness {
public:
    /// Takes the next picture, at half the size of the one that boxes and masks refer to.
    void update(const cv::Mat& halfSizeGrey, int changeLevels, Seconds time);

    /// The time since which `share` of a box has not changed, or of the pixels in it that a `mask` of its size sets.
    Seconds since(const Box& box, double share, const cv::Mat& mask = {}) const;

private:
    /// Each pixel as it was when it last changed, so that slow movement adds up until it shows.
    cv::Mat m_reference;
    cv::Mat_<float> m_changedAtSeconds;
    Seconds m_now{0};
};

} // namespace stakeout::perception

#pragma once

#include "perception/motion/background.h"

namespace stakeout::perception {

/// A connected patch that differs from the background.
struct Blob {
    enum class Cause : std::uint8_t {
        Thing,
        /// The outline is in the background, not in the picture: something that was learned has left.
        Ghost,
        /// The same ground in other light.
        Light,
        /// The same ground, moved by a pixel or two.
        Shift
    };

    Cause cause = Cause::Thing;
    /// All that changed, and the mask of it.
    cv::Rect extent;
    cv::Mat extentMask;
    /// The same without its shadow.
    cv::Rect rect;
    cv::Mat mask;

    /// It is only a dimmer shade of the ground: a grey thing, or a shadow that has come adrift.
    bool mayBeShadow = false;

    int area() const { return cv::countNonZero(mask); }
    double fill() const { return double(area()) / rect.area(); }
    /// Shrinks `rect` to the mask, which must not be blank.
    void trim();
};

/// Cleans `changed` of specks and cracks, and returns its patches. `gap` is the widest crack, across and down.
std::vector<Blob> findBlobs(cv::Mat& changed, const Planes& present, const Planes& background, cv::Size gap);

} // namespace stakeout::perception

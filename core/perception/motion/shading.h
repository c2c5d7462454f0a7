#pragma once

#include "perception/motion/planes.h"

namespace stakeout::perception {

/// How the light differs from the background's across the picture, as under a cloud or a lamp: a smooth field of gains
/// for each channel. Light fades from place to place and a thing has an edge, so the field is fitted only to ground
/// that it nearly explains already, and spreads from there.
class Shading {
public:
    void follow(const Planes& picture, const Planes& background, const cv::Matx23d& sceneToPicture);
    /// The picture in the background's light. Even light is left alone, for one gain and offset fit that better.
    Planes removedFrom(Planes picture, const Planes& background) const;
    /// Shades planes that show `rect` of the picture.
    void castOn(Planes& planes, const cv::Rect& rect) const;
    /// The greatest gain or loss, as a ratio of at least 1. It is 1 in even light.
    double ratio() const;

private:
    /// On a coarse grid.
    Planes m_logGains;
    bool m_isUneven = false;
    cv::Size m_picture;
};

} // namespace stakeout::perception

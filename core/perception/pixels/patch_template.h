#pragma once

#include "perception/images.h"

#include <span>

namespace stakeout::perception {

/// A grey picture, then the same at half the size, and so on.
using Pyramid = std::vector<cv::Mat>;
Pyramid pyramidOf(const cv::Mat& grey);

/// Where a template lies in a picture.
struct Pose {
    cv::Point2d centre;
    double scale = 1;
};

struct TemplateFit {
    Pose pose;
    /// The mean robust error of the samples, from 0 to 1.
    double cost = 1;
    /// Normalised cross-correlation, which a change of light leaves alone.
    double correlation = 0;
    /// The share of the template that is inside the picture and behind nothing.
    double visibleShare = 0;
};

/// How a thing looked at one moment: weighted grey samples on a grid over its box. It is found again by Lucas-Kanade
/// alignment of shift, scale and brightness, with reweighting that lets a part of the patch disagree.
class PatchTemplate {
public:
    PatchTemplate() = default;
    /// Samples count for less towards the box's edge, off the `foreground` mask and behind the `occluders`.
    PatchTemplate(const Pyramid& picture, const Box& box, const cv::Mat& foreground, std::span<const Box> occluders);

    const Box& box() const { return m_box; }
    Pose ownPose() const { return {{m_box.centreX(), m_box.centreY()}}; }

    TemplateFit fitAt(const Pyramid& picture, const Pose& pose, std::span<const Box> occluders) const;
    /// The best fit within a pixel or two of `start`.
    TemplateFit refined(const Pyramid& picture, const Pose& start, std::span<const Box> occluders) const;
    /// The best fit within `reach` body sizes of `guess`, favouring the nearer.
    TemplateFit searched(const Pyramid& picture, const Pose& guess, double reach, std::span<const Box> occluders) const;

private:
    struct Sample {
        /// From the centre, in the full picture's pixels.
        cv::Point2f offset;
        float level;
        /// In levels for each of the full picture's pixels.
        cv::Point2f gradient;
        float weight;
    };
    struct Grid {
        std::vector<Sample> samples;
        double spacing = 1;
        int pyramidLevel = 0;
        float totalWeight = 0;
    };

    Grid sampled(const Pyramid& picture, double spacing, const cv::Mat& foreground,
                 std::span<const Box> occluders) const;
    static Pose aligned(const Grid& grid, const Pyramid& picture, Pose pose, std::span<const Box> occluders);

    Box m_box;
    Grid m_fine;
    Grid m_coarse;
};

} // namespace stakeout::perception

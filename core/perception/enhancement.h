#pragma once

#include "perception/motion/planes.h"
#include "scene/units.h"

namespace stakeout::perception {

/// What brings a foggy, dark or noisy picture to the contrast and the noise that the rest of perception expects.
struct Enhancement {
    // A linear contrast stretch.
    double gain = 1;
    double offset = 0;
    /// The slope at black of Reinhard's tone curve, which lifts the shadows between lamps and clips nothing.
    double lift = 1;
    bool denoises = false;

    /// What the stretch would take out of range is squeezed into its ends.
    double stretched(double level) const;
    bool squeezes(double level) const { return stretched(level) != gain * level + offset; }
    double operator()(double level) const;
    /// Leaves the pixels that it is given as they are, since others may share them.
    cv::Mat applied(const cv::Mat& image) const;
    Planes applied(Planes planes) const;
};

/// The levels between which nearly all of some pictures lie, but for what is clipped, as lamps and captions are.
struct LevelRange {
    double low = 255;
    double high = 0;
    /// The latest picture's median.
    double middle = 0;
};

/// Keeps one enhancement for as long as it serves, since the background model has to follow each change.
class Enhancer {
public:
    /// `samples` are of the minutes to come. They show how dark and bright the things are that pass in a plain scene.
    explicit Enhancer(const std::vector<Planes>& samples);

    /// Takes each look in turn.
    Enhancement see(const Planes& picture, Seconds time);

private:
    void followLevels(const LevelRange& range, Seconds time);
    void followNoise(const cv::Mat& plane);
    void chooseCurve();

    Enhancement m_enhancement;
    /// Of the pictures since the curve was last reviewed.
    LevelRange m_range;
    Seconds m_reviewedAt{0};
    /// When a picture last had nothing that the stretch squeezes.
    Seconds m_fittedAt{0};
    /// The median that the curve was chosen for.
    double m_middle = 0;
    /// A standard deviation, in the footage's levels.
    double m_noise = 0;
    std::vector<int> m_steps;
};

} // namespace stakeout::perception

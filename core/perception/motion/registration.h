#pragma once

#include "perception/images.h"

namespace stakeout::perception {

/// How many pixels apart two placements of the scene put any corner of the picture.
double largestShift(const cv::Matx23d& a, const cv::Matx23d& b, cv::Size picture);

/// Follows a camera that shakes or drifts, against one grey view of the scene.
class Registration {
public:
    explicit Registration(const cv::Mat& reference);

    /// Finds where the scene lies in the next grey picture. For a fixed camera this costs a few hundred pixel reads.
    void follow(const cv::Mat& picture);
    const cv::Matx23d& sceneToPicture() const { return m_sceneToPicture; }
    bool hasMoved() const { return m_sceneToPicture != cv::Matx23d::eye(); }
    /// Draws a picture over `scene`, which keeps its pixels where the picture does not reach.
    void drawOnScene(const cv::Mat& picture, cv::Mat& scene) const;

private:
    /// A pixel on a sharp edge, where a small shift changes the level most.
    struct Probe {
        cv::Point place;
        cv::Vec2d gradient;
        double surroundings = 0;
    };

    /// How far each probe's level is from the reference's, in the reference's light.
    std::vector<double> levelErrors(const cv::Mat& picture, const cv::Matx23d& placement) const;

    /// Roughly how many pixels that share of the edges is out at most, if the scene lay as given.
    double misfit(const cv::Mat& picture, const cv::Matx23d& placement, double share = 0.6) const;
    /// Whether a placement is plainly right, where the present one has the given misfit.
    bool fitsBetter(const cv::Mat& picture, const cv::Matx23d& placement, double before) const;
    cv::Matx23d shiftedAsAWhole(const cv::Mat& picture) const;
    cv::Matx23d refinedByPatches(const cv::Mat& picture, const cv::Matx23d& guess) const;
    cv::Matx23d refinedByProbes(const cv::Mat& picture, cv::Matx23d guess) const;

    cv::Mat m_reference;
    std::vector<Probe> m_probes;
    cv::Matx23d m_sceneToPicture = cv::Matx23d::eye();
    /// The misfit that the last vain search could not lessen.
    double m_stubbornMisfit = 0;
};

} // namespace stakeout::perception

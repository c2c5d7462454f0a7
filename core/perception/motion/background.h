#pragma once

#include "perception/motion/light.h"
#include "perception/motion/registration.h"
#include "scene/units.h"

namespace stakeout::perception {

/// One 8-bit image for each channel: blue, green and red, or grey alone.
using Planes = std::vector<cv::Mat>;

inline const cv::Mat& greenOrGrey(const Planes& planes) {
    return planes[planes.size() / 2];
}

/// The greatest difference in any channel.
cv::Mat differenceOf(const Planes& a, const Planes& b);
Planes croppedPlanes(const Planes& planes, const cv::Rect& rect);
Planes clonedPlanes(Planes planes);
/// Moves each masked pixel one level towards the present, so that it settles on the median of its past.
void nudge(Planes& learned, const Planes& present, const cv::Mat& mask);

/// The scene with nothing in it, and how much each of its pixels flickers.
class Background {
public:
    explicit Background(Planes empty);

    const Planes& planes() const { return m_empty; }
    const Registration& registration() const { return m_registration; }
    /// The least difference that is not noise, as of the last picture.
    int threshold() const { return m_threshold; }

    /// The picture as it would be from the background's viewpoint and in its light.
    Planes aligned(const Planes& picture);
    /// The mask of the pixels in an aligned picture that are not background.
    cv::Mat changed(const Planes& present) const;
    /// Learns from the pixels that are not `occupied`.
    void learn(const Planes& present, const cv::Mat& occupied);
    /// Takes the masked pixels of `rect` as they are now.
    void absorb(const Planes& present, const cv::Rect& rect, const cv::Mat& mask);
    /// Takes a new scene whole. Under what stood there before and still does, the old ground is relit instead.
    void relearn(Planes scene);
    /// Registers later pictures against the scene as it is now.
    void renewRegistration() { m_registration = Registration(greenOrGrey(m_empty)); }
    /// How far the light is from that of the background, as a ratio of at least 1.
    double lightRatio() const;
    /// Converts planes in the background's light to the last picture's.
    void relight(Planes& planes) const;
    void adoptPresentLight() { relight(m_empty); }

private:
    std::vector<LevelPair> levelPairs(const cv::Mat& picture, const cv::Mat& background) const;

    Planes m_empty;
    Registration m_registration;
    /// A high quantile of each pixel's difference.
    cv::Mat m_flicker;
    cv::Mat m_occupied;
    std::vector<Light> m_lights;
    int m_threshold = 0;
    int m_updates = 0;
};

} // namespace stakeout::perception

#pragma once

#include "perception/appearance/scene_light.h"
#include "scene/colours.h"

#include <array>
#include <span>

namespace stakeout::perception {

/// What some looks at one thing showed, as weighted sums. The body is cut into bands from head to foot, none fine
/// enough to hold a face.
class BodyLook {
public:
    /// Of no look.
    BodyLook() = default;
    /// Of the thing in `box` of a grey or BGR image. What lies behind a nearer one of `others` is left out, and so
    /// is what resembles the surroundings. A larger box counts for more, and one that the border cuts for little.
    BodyLook(const cv::Mat& image, const Box& box, const SceneLight& light, std::span<const Box> others);

    BodyLook& operator+=(const BodyLook& other);
    bool isEmpty() const { return m_weight <= 0; }
    Descriptor descriptor(Kind kind) const;
    /// Gives it its descriptor, its appearance and its colours, unless there was no look.
    void describe(Tracklet& tracklet) const;

private:
    static constexpr int bandCount = 7;

    using Shades = std::array<float, std::size_t(2) * shadeCount>;

    struct Band {
        float weight = 0;
        LogColour mean;
        LogColour spread;
        /// The middle against the whole width: an open coat, a tie, a backpack.
        LogColour middle;
    };

    std::array<Band, bandCount> m_bands{};
    /// Of its top and its bottom, were it a vehicle and were it not.
    Shades m_paintShades{};
    Shades m_shades{};
    float m_logAspect = 0;
    float m_weight = 0;
};

} // namespace stakeout::perception

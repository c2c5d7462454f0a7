#pragma once

#include "perception/appearance/body_look.h"

#include <map>

namespace stakeout::perception {

/// Keeps looks at whatever is being tracked while the pictures are at hand. Once the tracks are final, each is
/// described by the looks that lie on it, so cutting and stitching them needs no care.
class LookAlbum {
public:
    /// `boxes` are all that is tracked in the image.
    void see(const cv::Mat& image, Frame frame, Seconds time, std::span<const Box> boxes);
    /// Then forgets the looks.
    void describe(std::vector<Tracklet>& tracklets);

private:
    struct BoxedLook {
        Box box;
        BodyLook look;
    };
    struct Taken {
        Box box;
        Seconds time;
    };

    std::map<Frame, std::vector<BoxedLook>> m_looks;
    std::vector<Taken> m_lately;
    SceneLight m_light;
    Seconds m_lightDue{0};
};

} // namespace stakeout::perception

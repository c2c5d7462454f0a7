#include "formats/placement.h"

#include "formats/limits.h"
#include "formats/table.h"

#include <cmath>

namespace stakeout::formats {

Box boxIn(BoxLayout layout, const Box& numbers) {
    const auto [x, y, w, h] = numbers;
    if (layout == BoxLayout::Size) {
        return numbers;
    }
    return layout == BoxLayout::Corners ? boxFromCorners(x, y, w, h) : Box{x - w / 2, y - h / 2, w, h};
}

bool Placement::resamples(const Video& video) const {
    // Tools write 29.97 as 30, and then mean every frame.
    return framesPerSecond > 0 && video.fps > 0 && std::abs(framesPerSecond / video.fps - 1) > 0.002;
}

Frame Placement::frameOf(Frame given, const Video& video) const {
    const Frame counted = given - firstFrame;
    if (!resamples(video)) {
        return counted;
    }
    const Seconds time(counted.value / framesPerSecond);
    if (time < video.duration()) {
        return video.frameAt(time);
    }
    const double beyond = std::round((time - video.duration()).count() * video.fps);
    return Frame(std::int32_t(std::min<double>(video.frames + beyond, maxFrameNumber)));
}

Box Placement::boxOf(const Box& given, const Video& video) const {
    const Box box = boxIn(layout, given);
    if (width <= 0 || video.width <= 0) {
        return box;
    }
    const auto scaled = [](double value, double factor) { return std::round(value * factor * 1e4) / 1e4; };
    const double across = video.width / width;
    const double down = video.height / height;
    return {scaled(box.x, across), scaled(box.y, down), scaled(box.w, across), scaled(box.h, down)};
}

} // namespace stakeout::formats

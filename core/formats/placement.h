#pragma once

#include "scene/video.h"

namespace stakeout::formats {

/// What the four numbers of a box are.
enum class BoxLayout : std::uint8_t {
    /// Left, top, width and height.
    Size,
    /// Left, top, right and bottom.
    Corners,
    /// The centre, width and height.
    Centre
};

/// The box that four numbers stand for.
Box boxIn(BoxLayout layout, const Box& numbers);

/// How a file's numbers become the frames and pixels of a video.
struct Placement {
    /// The file's number for the video's first frame.
    std::int32_t firstFrame = 0;
    /// How many of the file's frames pass in a second, if they measure time. Zero if they are the video's own.
    double framesPerSecond = 0;
    BoxLayout layout = BoxLayout::Size;
    /// The picture's size in the boxes' units: 1 by 1 for fractions. Zero if they are the video's own pixels.
    double width = 0;
    double height = 0;

    /// Whether the file counts at another rate than the video does.
    bool resamples(const Video& video) const;
    Frame frameOf(Frame given, const Video& video) const;
    FrameSpan spanOf(FrameSpan given, const Video& video) const {
        return {frameOf(given.first, video), frameOf(given.last, video)};
    }
    Box boxOf(const Box& given, const Video& video) const;
};

} // namespace stakeout::formats

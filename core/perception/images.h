#pragma once

// For this folder's source files only: it brings in OpenCV.

#include "media/picture.h"
#include "perception/boxes.h"

#include <opencv2/imgproc.hpp>

namespace stakeout::perception {

/// A view of a grey or BGR image's pixels, valid while the image lives.
inline cv::Mat viewOf(QImage& image) {
    return {image.height(), image.width(), CV_8UC(image.depth() / 8), image.bits(), std::size_t(image.bytesPerLine())};
}

/// Sets how many threads OpenCV adds of its own, and has it ask for huge pages for huge images.
void configureOpenCv(int threads);

/// The same pixels if they have that size already. A much smaller size is reached by halving, so that it does not
/// alias.
cv::Mat resized(cv::Mat pixels, QSize size);

inline Box boxOf(const cv::Rect& rect) {
    return {double(rect.x), double(rect.y), double(rect.width), double(rect.height)};
}

/// The pixels of an image of size `bounds` that a box touches.
inline cv::Rect pixelsOf(const Box& box, cv::Size bounds) {
    return cv::Rect(cv::Point(cvFloor(box.x), cvFloor(box.y)), cv::Point(cvCeil(box.right()), cvCeil(box.bottom()))) &
           cv::Rect({}, bounds);
}

/// The share of a box's pixels that a mask sets, of those inside the mask.
inline double shareSet(const cv::Mat& mask, const Box& box) {
    const cv::Rect rect = pixelsOf(box, mask.size());
    return rect.empty() ? 0 : double(cv::countNonZero(mask(rect))) / rect.area();
}

inline cv::Rect grownRect(const cv::Rect& rect, int margin, cv::Size bounds) {
    return (rect - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & cv::Rect({}, bounds);
}

} // namespace stakeout::perception

#include "perception/images.h"

#include "perception/colours.h"

#include <numeric>

namespace stakeout::perception {
namespace {

using ShadeCounts = std::array<float, shadeCount>;

/// Counts a grid of pixels from a part of a box, given in shares of the box.
ShadeCounts shadesIn(const cv::Mat& image, const cv::Mat& mask, const Box& box, const Box& part) {
    constexpr int grid = 10;
    ShadeCounts counts{};
    for (int row = 0; row < grid; ++row) {
        const int y = cvFloor(box.y + box.h * (part.y + part.h * (row + 0.5) / grid));
        for (int column = 0; column < grid; ++column) {
            const int x = cvFloor(box.x + box.w * (part.x + part.w * (column + 0.5) / grid));
            if (cv::Rect({}, image.size()).contains({x, y})) {
                const uchar* pixel = image.ptr(y, x);
                const int step = image.channels() / 3;
                counts[shadeOf(pixel[2 * step], pixel[step], pixel[0])] +=
                    mask.empty() || mask.at<uchar>(y, x) != 0 ? 1 : 0.05F;
            }
        }
    }
    return counts;
}

} // namespace

cv::Mat bgrOf(const Picture& picture, QSize size) {
    // FFmpeg converts with vector code only when it does not also scale, which makes two steps quicker than one.
    QImage image = picture.image(Pixels::Bgr);
    cv::Mat pixels = viewOf(image);
    while (pixels.cols > 2.5 * size.width()) {
        cv::resize(pixels, pixels, {}, 0.5, 0.5, cv::INTER_AREA);
    }
    cv::Mat resized;
    cv::resize(pixels, resized, {size.width(), size.height()});
    return resized;
}

std::vector<float> appearanceOf(const cv::Mat& image, const Box& box, const cv::Mat& mask) {
    std::vector<float> descriptor;
    for (const Box& part : {Box{0.25, 0.18, 0.5, 0.3}, Box{0.25, 0.6, 0.5, 0.3}}) {
        ShadeCounts counts = shadesIn(image, mask, box, part);
        if (mask.empty()) {
            const ShadeCounts left = shadesIn(image, {}, box, {-0.3, part.y, 0.3, part.h});
            const ShadeCounts right = shadesIn(image, {}, box, {1, part.y, 0.3, part.h});
            for (int shade = 0; shade < shadeCount; ++shade) {
                counts[shade] /= 1 + (left[shade] + right[shade]) / 20;
            }
        }
        const float total = std::max(1e-6F, std::reduce(counts.begin(), counts.end()));
        for (const float count : counts) {
            descriptor.push_back(std::sqrt(count / total / 2));
        }
    }
    return descriptor;
}

} // namespace stakeout::perception

#include "perception/images.h"

#include "scene/colours.h"

#include <numeric>
#include <sys/mman.h>

namespace stakeout::perception {
namespace {

/// On wide-area frames, faulting fresh images in 4 kB at a time takes as long as all the work on them.
class HugePageAllocator final : public cv::MatAllocator {
public:
    cv::UMatData* allocate(int dims, const int* sizes, int type, void* data, std::size_t* step, cv::AccessFlag access,
                           cv::UMatUsageFlags usage) const override {
        constexpr std::size_t hugePage = 2 << 20;
        cv::UMatData* made = cv::Mat::getStdAllocator()->allocate(dims, sizes, type, data, step, access, usage);
        if (made->size > 8 * hugePage) {
            madvise(cv::alignPtr(made->data, hugePage), made->size - hugePage, MADV_HUGEPAGE);
        }
        return made;
    }
    // Images remember the standard allocator as their own, so these two are never reached.
    bool allocate(cv::UMatData* data, cv::AccessFlag, cv::UMatUsageFlags) const override { return data != nullptr; }
    void deallocate(cv::UMatData* data) const override { cv::Mat::getStdAllocator()->deallocate(data); }
};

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

void configureOpenCv(int threads) {
    static HugePageAllocator allocator;
    cv::Mat::setDefaultAllocator(&allocator);
    cv::setNumThreads(threads);
}

cv::Mat resized(cv::Mat pixels, QSize size) {
    while (pixels.cols > 2.5 * size.width()) {
        cv::resize(pixels, pixels, {}, 0.5, 0.5, cv::INTER_AREA);
    }
    cv::Mat copy;
    cv::resize(pixels, copy, {size.width(), size.height()});
    return copy;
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

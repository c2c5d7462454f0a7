#include "perception/images.h"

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
    if (pixels.size() == cv::Size(size.width(), size.height())) {
        return pixels;
    }
    cv::Mat copy;
    cv::resize(pixels, copy, {size.width(), size.height()});
    return copy;
}

} // namespace stakeout::perception

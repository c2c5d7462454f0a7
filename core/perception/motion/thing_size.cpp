#include "perception/motion/thing_size.h"

#include "perception/motion/background.h"
#include "perception/motion/blobs.h"
#include "perception/motion/median_scene.h"
#include "perception/statistics.h"

namespace stakeout::perception {

std::optional<double> usualThingSize(const std::vector<Planes>& samples) {
    constexpr std::size_t fewestSamples = 3;
    constexpr std::size_t fewestThings = 4;
    constexpr double leastNovelty = 0.3;
    // What is smaller, in a place that keeps changing, is tape or a twig.
    constexpr int largestScrap = 15;
    constexpr double smallerShare = 0.4;
    if (samples.size() < fewestSamples) {
        return std::nullopt;
    }
    std::vector<Planes> greys(samples.size());
    std::ranges::transform(samples, greys.begin(), [](const Planes& sample) { return Planes{greenOrGrey(sample)}; });
    Background background(medianScene(greys));
    std::vector<Blob> things;
    cv::Mat timesChanged = cv::Mat::zeros(greys[0][0].size(), CV_8U);
    for (const Planes& grey : greys) {
        const Planes present = background.aligned(grey);
        cv::Mat changed = background.changed(present);
        cv::Mat around;
        cv::dilate(changed, around, cv::Mat::ones(largestScrap, largestScrap, CV_8U));
        timesChanged += around & 1;
        std::ranges::copy_if(
            findBlobs(changed, present, background.planes(), {3, 7}), std::back_inserter(things), [](const Blob& blob) {
                return blob.cause == Blob::Cause::Thing && blob.novelty > leastNovelty && !blob.mayBeShadow;
            });
    }
    std::vector<double> sizes;
    for (const Blob& thing : things) {
        const double size = std::sqrt(thing.area());
        const bool flutters = size < largestScrap && 2 * cv::mean(timesChanged(thing.rect))[0] > double(greys.size());
        if (!flutters) {
            sizes.push_back(size);
        }
    }
    // Parts of things outnumber whole ones.
    return sizes.size() < fewestThings ? std::nullopt : std::optional(sizeWeightedQuantile(sizes, smallerShare));
}

} // namespace stakeout::perception

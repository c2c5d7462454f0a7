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
    constexpr double smallerShare = 0.4;
    if (samples.size() < fewestSamples) {
        return std::nullopt;
    }
    std::vector<Planes> greys(samples.size());
    std::ranges::transform(samples, greys.begin(), [](const Planes& sample) { return Planes{greenOrGrey(sample)}; });
    Background background(medianScene(greys));
    std::vector<double> sizes;
    for (const Planes& grey : greys) {
        const Planes present = background.aligned(grey);
        cv::Mat changed = background.changed(present);
        for (const Blob& blob : findBlobs(changed, present, background.planes(), {3, 7})) {
            if (blob.cause == Blob::Cause::Thing && blob.novelty > leastNovelty && !blob.mayBeShadow) {
                sizes.push_back(std::sqrt(blob.area()));
            }
        }
    }
    // Leaves and scraps of things outnumber whole ones.
    return sizes.size() < fewestThings ? std::nullopt : std::optional(sizeWeightedQuantile(sizes, smallerShare));
}

} // namespace stakeout::perception

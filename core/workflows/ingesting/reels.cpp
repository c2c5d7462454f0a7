#include "workflows/ingesting/reels.h"

#include <numeric>

namespace stakeout::workflows {
namespace {

/// For each source, the position of the first one of its reel.
std::vector<std::size_t> firstFilesOfReels(const std::vector<FootageSource>& sources) {
    std::map<std::pair<QString, UtcTime>, std::size_t> byReel;
    std::vector<std::size_t> firsts(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const std::optional<UtcTime>& start = sources[i].reelStart;
        firsts[i] = start ? byReel.try_emplace({sources[i].camera, *start}, i).first->second : i;
    }
    return firsts;
}

} // namespace

std::map<UtcTime, UtcTime> reelStartsOf(const std::set<UtcTime>& starts) {
    std::map<UtcTime, UtcTime> reelStarts;
    for (UtcTime first = *starts.begin(); const UtcTime start : starts) {
        first = start - first < reelLength ? first : start;
        reelStarts.emplace_hint(reelStarts.end(), start, first);
    }
    return reelStarts;
}

std::vector<std::size_t> inOrderOfReels(const std::vector<FootageSource>& sources) {
    const std::vector<std::size_t> firsts = firstFilesOfReels(sources);
    std::vector<std::size_t> order(sources.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return firsts[i]; });
    return order;
}

std::vector<FootageSource> sourcesOfShard(const std::vector<FootageSource>& sources, Shard shard) {
    const std::vector<std::size_t> firsts = firstFilesOfReels(sources);
    const auto boundary = [&](int shards) { return sources.size() * std::size_t(shards) / std::size_t(shard.count); };
    std::vector<FootageSource> own;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (firsts[i] >= boundary(shard.number - 1) && firsts[i] < boundary(shard.number)) {
            own.push_back(sources[i]);
        }
    }
    return own;
}

bool canTrackAcross(const Video& earlier, const Video& later, bool laidEndToEnd) {
    // A camera whose frames are stamped as they arrive has a slightly other rate in each file.
    constexpr double mostRateChange = 0.25;
    return earlier.camera == later.camera && earlier.width == later.width && earlier.height == later.height &&
           std::abs(later.fps / earlier.fps - 1) < mostRateChange &&
           (laidEndToEnd || recordingsOf({earlier, later}).front() == Recording{0, 1});
}

} // namespace stakeout::workflows

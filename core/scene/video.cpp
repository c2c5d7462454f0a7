#include "scene/video.h"

#include <cmath>
#include <numeric>

namespace stakeout {
namespace {

// Recorders name files to the second, so a true cut can be this far off.
constexpr Seconds cutTolerance{1.05};

bool hasKnownStart(const Video& video) {
    return video.start && video.startSource != StartSource::Assumed;
}

bool continues(const Video& earlier, const Video& later) {
    return hasKnownStart(earlier) && hasKnownStart(later) && earlier.camera == later.camera &&
           earlier.width == later.width && earlier.height == later.height && *earlier.start < *later.start &&
           std::chrono::abs(*later.start - *earlier.start - earlier.duration()) <= cutTolerance;
}

} // namespace

Seconds Video::timeOf(Frame frame) const {
    if (!frameTimes || frameTimes->empty()) {
        return Seconds(frame.value / fps);
    }
    const int known = std::clamp(frame.value, 0, int(frameTimes->size()) - 1);
    return (*frameTimes)[known] + Seconds((frame.value - known) / fps);
}

Frame Video::frameAt(Seconds time) const {
    if (!frameTimes || frameTimes->empty()) {
        return Frame(std::int32_t(std::clamp(std::round(time.count() * fps), 0.0, std::max(0.0, frames - 1.0))));
    }
    auto nearest = std::ranges::lower_bound(*frameTimes, time);
    if (nearest == frameTimes->end() || (nearest != frameTimes->begin() && time - nearest[-1] < *nearest - time)) {
        --nearest;
    }
    return Frame(std::int32_t(nearest - frameTimes->begin()));
}

std::vector<Recording> recordingsOf(const std::vector<Video>& videos) {
    std::vector<std::size_t> order(videos.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::tie(videos[i].camera, videos[i].start, videos[i].name); });
    std::vector<Recording> recordings;
    for (const std::size_t i : order) {
        if (recordings.empty() || !continues(videos[recordings.back().back()], videos[i])) {
            recordings.emplace_back();
        }
        recordings.back().push_back(i);
    }
    std::ranges::sort(recordings, {}, [&](const Recording& r) -> const QString& { return videos[r.front()].name; });
    return recordings;
}

} // namespace stakeout

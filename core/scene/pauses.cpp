#include "scene/pauses.h"

namespace stakeout {

std::vector<Frame> framesAfterPauses(const Video& video) {
    constexpr Seconds shortestPause{2};
    // Some recorders slow down to a frame every few seconds while nothing happens, which is no pause.
    constexpr Seconds longestSlowStep{10};
    constexpr double leastStepsMissed = 5;
    const auto stepTo = [&](Frame frame) { return video.timeOf(frame) - video.timeOf(frame - 1); };
    std::vector<Frame> frames;
    for (Frame frame(1); video.frameTimes && frame.value < video.frames; ++frame) {
        const Seconds step = stepTo(frame);
        const Seconds usual =
            step > longestSlowStep ? Seconds(1 / video.fps) : std::max(stepTo(frame - 1), stepTo(frame + 1));
        if (step > std::max(shortestPause, leastStepsMissed * usual)) {
            frames.push_back(frame);
        }
    }
    return frames;
}

std::vector<Burst> burstsOf(const Video& video) {
    std::vector<Burst> bursts{{Seconds(0), video.duration()}};
    for (const Frame resumed : framesAfterPauses(video)) {
        bursts.back().to = video.timeOf(resumed - 1) + Seconds(1 / video.fps);
        bursts.push_back({video.timeOf(resumed), video.duration()});
    }
    return bursts;
}

} // namespace stakeout

#include "media/frame_times.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace stakeout::media {
namespace {

Seconds medianStep(const std::vector<std::optional<Seconds>>& timestamps) {
    std::vector<Seconds> known;
    for (const auto& timestamp : timestamps) {
        if (timestamp) {
            known.push_back(*timestamp);
        }
    }
    std::vector<Seconds> steps;
    // Sorted a few at a time, to undo the order of B-frames without mixing the two sides of a jump.
    constexpr std::size_t run = 32;
    for (std::size_t first = 0; first < known.size(); first += run) {
        const std::size_t end = std::min(first + run, known.size());
        std::sort(known.begin() + first, known.begin() + end);
        for (std::size_t i = first + 1; i < end; ++i) {
            if (known[i] > known[i - 1]) {
                steps.push_back(known[i] - known[i - 1]);
            }
        }
    }
    if (steps.empty()) {
        return Seconds(0);
    }
    std::ranges::nth_element(steps, steps.begin() + steps.size() / 2);
    return steps[steps.size() / 2];
}

bool isConstantRate(const std::vector<Seconds>& times, double fps, Seconds precision) {
    const double tolerance = std::min(precision.count() * 1.01, 0.4 / fps) + 1e-6;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (std::abs(times[i].count() - double(i) / fps) > tolerance) {
            return false;
        }
    }
    return true;
}

} // namespace

int closeClockJumps(std::vector<std::optional<Seconds>>& timestamps, bool clockMayJump) {
    const Seconds step = medianStep(timestamps);
    const Seconds longestStep = std::max(Seconds(10), 4 * step);
    constexpr int mostReordered = 17;
    const Seconds deepestReordering = mostReordered * step;
    std::optional<Seconds> latest;
    Seconds shift{0};
    int jumps = 0;
    // A B-frame follows a frame that is shown after it, however many pauses lie between them. So a step back is
    // measured from where the clock stood before the last few packets, if it has paused since.
    std::deque<Seconds> recentLatest;
    for (auto& timestamp : timestamps) {
        if (!timestamp) {
            continue;
        }
        *timestamp += shift;
        if (latest) {
            const auto pause = std::ranges::adjacent_find(
                recentLatest, [&](Seconds before, Seconds after) { return after - before > 5 * step; });
            const Seconds earliest = (pause == recentLatest.end() ? *latest : *pause) - deepestReordering;
            if (*timestamp < earliest || (clockMayJump && *timestamp > *latest + longestStep)) {
                shift += *latest + step - *timestamp;
                timestamp = *latest + step;
                ++jumps;
            }
        }
        latest = std::max(latest.value_or(*timestamp), *timestamp);
        if (recentLatest.push_back(*latest); std::ssize(recentLatest) > mostReordered) {
            recentLatest.pop_front();
        }
    }
    return jumps;
}

FrameTimes frameTimesFrom(const std::vector<std::optional<Seconds>>& timestamps, Seconds precision, double statedFps) {
    std::vector<std::size_t> anchors;
    for (std::size_t i = 0; i < timestamps.size(); ++i) {
        if (timestamps[i] && (anchors.empty() || *timestamps[i] > *timestamps[anchors.back()] + Seconds(1e-6))) {
            anchors.push_back(i);
        }
    }
    if (anchors.size() < 2) {
        return {.fps = timestamps.size() == 1 && !anchors.empty() ? statedFps : 0};
    }
    std::vector<Seconds> times(timestamps.size());
    // Linear interpolation between the anchors, and extrapolation beyond them.
    std::size_t next = 1;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (next + 1 < anchors.size() && i >= anchors[next]) {
            ++next;
        }
        const std::size_t from = anchors[next - 1];
        const std::size_t to = anchors[next];
        times[i] = *timestamps[from] +
                   (*timestamps[to] - *timestamps[from]) * ((double(i) - double(from)) / double(to - from));
    }
    const Seconds origin = times.front();
    for (Seconds& time : times) {
        time -= origin;
    }
    const double meanFps = double(times.size() - 1) / times.back().count();
    for (const double fps : {statedFps, std::round(meanFps), meanFps}) {
        if (fps > 0 && isConstantRate(times, fps, precision)) {
            return {.fps = fps};
        }
    }
    // The mean over the time in which it recorded: pauses and lost spans do not lower the rate.
    const Seconds pause = 4 * medianStep({times.begin(), times.end()});
    Seconds recorded{0};
    int steps = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        if (times[i] - times[i - 1] <= pause) {
            recorded += times[i] - times[i - 1];
            ++steps;
        }
    }
    return {steps > 0 ? steps / recorded.count() : meanFps, std::move(times)};
}

} // namespace stakeout::media

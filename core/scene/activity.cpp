#include "scene/activity.h"

#include <cmath>

namespace stakeout {

std::vector<KindCounts> countActive(std::span<const ActiveSpan> activity, TimeSpan window, int bins) {
    // A difference array, so that a long span costs no more than a short one.
    std::vector<KindCounts> counts(bins + 1);
    const double binsPerSecond = bins / window.length().count();
    const auto placeOf = [&](Seconds time) {
        return std::clamp((time - window.from).count() * binsPerSecond, 0.0, double(bins));
    };
    int countedUntil = 0;
    for (const ActiveSpan& span : activity) {
        countedUntil = span.isResumed ? countedUntil : 0;
        if (span.time.overlaps(window)) {
            const int first = std::max(countedUntil, int(placeOf(span.time.from)));
            countedUntil = std::max(first, int(std::ceil(placeOf(span.time.to))));
            ++counts[first][int(span.kind)];
            --counts[countedUntil][int(span.kind)];
        }
    }
    counts.pop_back();
    for (int bin = 1; bin < bins; ++bin) {
        std::ranges::transform(counts[bin], counts[bin - 1], counts[bin].begin(), std::plus());
    }
    return counts;
}

std::vector<TimeSpan> mergedSpans(std::vector<TimeSpan> spans, Seconds leastGap) {
    std::ranges::sort(spans, {}, &TimeSpan::from);
    std::vector<TimeSpan> merged;
    for (const TimeSpan span : spans) {
        if (merged.empty() || span.from - merged.back().to >= leastGap) {
            merged.push_back(span);
        } else {
            merged.back() = merged.back().joined(span);
        }
    }
    return merged;
}

} // namespace stakeout

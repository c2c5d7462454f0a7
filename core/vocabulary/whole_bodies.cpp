#include "vocabulary/whole_bodies.h"

namespace stakeout::vocabulary {
namespace {

/// In box sides. Detectors seldom draw right up to the border.
constexpr float borderMargin = 0.04F;

struct Axis {
    float BodyBox::* centre;
    float BodyBox::* side;
    float extent;

    /// -1 if only the low end is cut, +1 if only the high one, and otherwise 0.
    int cutEnd(const BodyBox& body) const {
        return int(isCutAt(body, extent - body.*centre)) - int(isCutAt(body, body.*centre));
    }
    bool isCut(const BodyBox& body) const { return isCutAt(body, std::min(body.*centre, extent - body.*centre)); }
    bool isCutAt(const BodyBox& body, float distance) const {
        return distance - body.*side / 2 <= borderMargin * body.side();
    }
};

Axis across(const Video& video) {
    return {&BodyBox::x, &BodyBox::w, float(video.width)};
}

Axis down(const Video& video) {
    return {&BodyBox::y, &BodyBox::h, float(video.height)};
}

void restoreAlong(const Axis& axis, const std::vector<BodyBox>& seen, std::vector<BodyBox>& whole) {
    for (std::size_t first = 0, end = 0; first < seen.size(); first = end) {
        const int cutEnd = axis.cutEnd(seen[first]);
        float longest = 0;
        for (end = first; end < seen.size() && axis.cutEnd(seen[end]) == cutEnd; ++end) {
            longest = std::max(longest, seen[end].*axis.side);
        }
        // A thing that comes nearer as it leaves is at its largest well after the border first touches it.
        std::vector<float> sinceWhole(end - first, first > 0 ? 0 : longest);
        std::vector<float> untilWhole(end - first, end < seen.size() ? 0 : longest);
        float side = 0;
        for (std::size_t i = first; i < end && first > 0; ++i) {
            sinceWhole[i - first] = side = std::max(side, seen[i].*axis.side);
        }
        side = 0;
        for (std::size_t i = end; i-- > first && end < seen.size();) {
            untilWhole[i - first] = side = std::max(side, seen[i].*axis.side);
        }
        for (std::size_t i = first; i < end && cutEnd != 0; ++i) {
            const float restored = std::min(sinceWhole[i - first], untilWhole[i - first]);
            whole[i].*axis.centre += float(cutEnd) * (restored - seen[i].*axis.side) / 2;
            whole[i].*axis.side = restored;
        }
    }
}

} // namespace

bool isCutAcross(const BodyBox& body, const Video& video) {
    return across(video).isCut(body);
}

bool isCutDown(const BodyBox& body, const Video& video) {
    return down(video).isCut(body);
}

std::vector<BodyBox> wholeBodies(std::vector<BodyBox> bodies, const Video& video) {
    const std::vector<BodyBox> seen = bodies;
    restoreAlong(across(video), seen, bodies);
    restoreAlong(down(video), seen, bodies);
    return bodies;
}

} // namespace stakeout::vocabulary

#include "scene/volume.h"

namespace stakeout {

double overlap(const Volume& a, const Volume& b, OverlapRule rule) {
    if (!a.span.overlaps(b.span) || a.video != b.video) {
        return 0;
    }
    const bool timeAlone = a.box.isEmpty() || b.box.isEmpty();
    const double areaA = timeAlone ? 1 : a.box.area();
    const double areaB = timeAlone ? 1 : b.box.area();
    const double area = timeAlone ? 1 : overlapArea(a.box, b.box);
    const double frames = std::min(a.span.last, b.span.last) - std::max(a.span.first, b.span.first) + 1;
    const double share = frames * area / (a.span.count() * areaA + b.span.count() * areaB - frames * area);
    const bool met = rule == OverlapRule::Half ? share > 0.5
                                               : frames >= 0.1 * std::max(a.span.count(), b.span.count()) &&
                                                     area >= 0.1 * std::max(areaA, areaB);
    return met ? share : 0;
}

} // namespace stakeout

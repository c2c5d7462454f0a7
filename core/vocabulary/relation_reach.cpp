#include "vocabulary/relation_reach.h"

#include <limits>

namespace stakeout::vocabulary {

float maxGapOf(const RelationSpec& spec, const Nearness& nearness, Cost maxCost) {
    // Trial gaps rise from a quarter of a body size to about 60.
    constexpr int trials = 30;
    float gap = 0.25F;
    for (int trial = 0; trial < trials; ++trial, gap *= 1.2F) {
        bool isRuledOut = true;
        for (int kinds = 0; isRuledOut && kinds < kindCount * kindCount; ++kinds) {
            const RunPair runs{.minGap = gap, .from = Kind(kinds / kindCount), .to = Kind(kinds % kindCount)};
            isRuledOut = spec.lowerBound(runs, nearness) > maxCost;
        }
        if (isRuledOut) {
            return gap;
        }
    }
    return std::numeric_limits<float>::infinity();
}

} // namespace stakeout::vocabulary

#pragma once

#include "feedback/verdicts.h"

namespace stakeout::evaluation {

/// Hits among the returns that were judged, of the top k.
struct Precision {
    int k = 0;
    int hits = 0;
    int judged = 0;

    bool operator==(const Precision&) const = default;
    /// Nothing until a return is judged.
    std::optional<double> value() const;
    /// Wilson's 95% interval: from 0 to 1 until a return is judged.
    std::pair<double, double> interval() const;
};

/// Unmarked and disputed returns are neither hits nor misses.
Precision precisionAt(std::span<const feedback::Verdict> verdicts, int k);

struct CurvePoint {
    double recall = 0;
    double precision = 0;
};

/// A point for each judged return, down the ranking. `relevantCount` includes what was never returned.
std::vector<CurvePoint> precisionRecallCurve(std::span<const feedback::Verdict> verdicts, int relevantCount);
/// The area under that curve, without interpolation, from 0 to 1.
double averagePrecision(std::span<const feedback::Verdict> verdicts, int relevantCount);

} // namespace stakeout::evaluation

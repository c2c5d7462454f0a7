#include "evaluation/precision.h"

#include <cmath>

namespace stakeout::evaluation {
namespace {

bool isJudged(feedback::Verdict verdict) {
    return verdict == feedback::Verdict::Relevant || verdict == feedback::Verdict::Irrelevant;
}

} // namespace

std::optional<double> Precision::value() const {
    return judged > 0 ? std::optional(double(hits) / judged) : std::nullopt;
}

std::pair<double, double> Precision::interval() const {
    if (judged == 0) {
        return {0, 1};
    }
    constexpr double z = 1.959964;
    const double centre = hits + z * z / 2;
    const double reach = z * std::sqrt(double(hits) * (judged - hits) / judged + z * z / 4);
    return {std::max(0.0, (centre - reach) / (judged + z * z)), std::min(1.0, (centre + reach) / (judged + z * z))};
}

Precision precisionAt(std::span<const feedback::Verdict> verdicts, int k) {
    const auto top = verdicts.first(std::min(verdicts.size(), std::size_t(std::max(k, 0))));
    return {k, int(std::ranges::count(top, feedback::Verdict::Relevant)), int(std::ranges::count_if(top, isJudged))};
}

std::vector<CurvePoint> precisionRecallCurve(std::span<const feedback::Verdict> verdicts, int relevantCount) {
    std::vector<CurvePoint> curve;
    double hits = 0;
    for (const feedback::Verdict verdict : verdicts) {
        if (isJudged(verdict)) {
            hits += verdict == feedback::Verdict::Relevant;
            curve.push_back({hits / std::max(relevantCount, 1), hits / double(curve.size() + 1)});
        }
    }
    return curve;
}

double averagePrecision(std::span<const feedback::Verdict> verdicts, int relevantCount) {
    double area = 0;
    double recall = 0;
    for (const CurvePoint& point : precisionRecallCurve(verdicts, relevantCount)) {
        area += (point.recall - recall) * point.precision;
        recall = point.recall;
    }
    return area;
}

} // namespace stakeout::evaluation

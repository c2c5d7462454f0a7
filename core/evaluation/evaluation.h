#pragma once

#include "evaluation/precision.h"

#include <QStringList>

namespace stakeout::evaluation {

/// How many returns a ranking is judged on, unless the user says otherwise.
inline constexpr int benchmarkDepth = 2000;

/// In alphabetical order.
QStringList activitiesOf(std::span<const Event> events);
std::vector<Event> eventsNamed(const QString& activity, std::span<const Event> events);

/// Greedy one-to-one matching: down the ranking, each return takes the free event that its own volume overlaps most, if
/// any.
std::vector<std::optional<std::size_t>> matchEvents(std::span<const Return> returns, std::span<const Event> events,
                                                    OverlapRule rule = OverlapRule::Tenth);

/// A ranking, judged.
struct Evaluation {
    /// One for each return.
    std::vector<feedback::Verdict> verdicts;
    /// What there was to find, returned or not.
    int relevantCount = 0;
    /// True events, or volumes marked relevant, that no return found.
    std::vector<Volume> misses;

    bool operator==(const Evaluation&) const = default;
    int hits() const;
    double recall() const;
    Precision precisionAt(int k) const { return stakeout::evaluation::precisionAt(verdicts, k); }
    std::vector<CurvePoint> curve() const { return precisionRecallCurve(verdicts, relevantCount); }
    double averagePrecision() const { return stakeout::evaluation::averagePrecision(verdicts, relevantCount); }
};

/// Against the true events of one activity. Every return is a hit or a miss.
Evaluation evaluate(std::span<const Return> returns, std::span<const Event> events,
                    OverlapRule rule = OverlapRule::Tenth);
/// Against people's marks.
Evaluation evaluate(std::span<const Return> returns, std::span<const Mark> marks);

/// Against true events, leaving out what a learner was told: the returns that feedback marks belong to, the events
/// that those marks cover, and further returns on those events. The verdicts of returns left out are Unmarked.
Evaluation evaluateUnmarked(std::span<const Return> returns, std::span<const Event> events, std::span<const Mark> marks,
                            OverlapRule rule = OverlapRule::Tenth);

/// Positions of two people's marks that say opposite things of one moment.
struct Disagreement {
    std::size_t relevant = 0;
    std::size_t irrelevant = 0;
};

std::vector<Disagreement> disagreements(std::span<const Mark> marks);

} // namespace stakeout::evaluation

#pragma once

#include "evaluation/evaluation.h"
#include "feedback/refiner.h"

namespace stakeout {

/// Says of each return of a ranking whether it is a hit. Returns that feedback marks belong to, and what they cover,
/// are to be left out as Unmarked.
using Oracle = std::function<evaluation::Evaluation(std::span<const Return>, std::span<const Mark> leftOut)>;

/// By true events, under the 10% rule.
Oracle oracleOf(std::vector<Event> events);

struct ReviewOptions {
    feedback::Learner learner = feedback::Learner::Default;
    int rounds = 5;
    int page = 20;
    /// Whether each page is filled with returns that have no mark yet. If not, it is the top of the ranking, where
    /// returns that were marked relevant take up room.
    bool freshPages = true;
    /// The share of marks that are made wrongly.
    double wrongShare = 0;
    std::uint32_t seed = 1;
    feedback::InstanceLabels instanceLabels;
};

struct ReviewRound {
    int marks = 0;
    /// Of the first page, marked returns included, as the paper has it.
    double precision = 0;
    /// The average precision of the unmarked returns alone, refined and in the graph's order, from 0 to 100.
    double unmarkedAp = 0;
    double unrefinedAp = 0;
    Seconds elapsed{0};
};

/// A reviewer who marks a page from the truth and refines, again and again. The first round is before any mark.
std::vector<ReviewRound> simulateReview(const feedback::Refiner& refiner, const Oracle& oracle,
                                        const ReviewOptions& options = {});

} // namespace stakeout

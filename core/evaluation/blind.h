#pragma once

#include "evaluation/evaluation.h"

namespace stakeout::evaluation {

/// One method's returns, best first.
struct Ranking {
    QString method;
    std::vector<Return> returns;

    bool operator==(const Ranking&) const = default;
};

/// Depth-k pooling: the top k of every ranking, each moment once, shuffled by the seed, with no scores or factors.
std::vector<Return> blindPool(std::span<const Ranking> rankings, int k, std::uint32_t seed = 1);

/// A ranking against blind marks alone. Each return takes the verdict of the marks that fit it best, so that one
/// judgement serves every method that returned that moment. A second return on a relevant moment is a miss.
Evaluation evaluateBlind(std::span<const Return> returns, std::span<const Mark> marks);

} // namespace stakeout::evaluation

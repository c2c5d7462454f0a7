#include "tests/feedback/simulated_reviewer.h"

#include <random>

namespace stakeout {
namespace {

std::span<const Return> judgedPart(const std::vector<Return>& returns) {
    return std::span(returns).first(std::min<std::size_t>(returns.size(), evaluation::benchmarkDepth));
}

std::vector<std::size_t> nextPage(const feedback::Refinement& refinement, const std::vector<Mark>& marks,
                                  const ReviewOptions& options) {
    if (options.freshPages) {
        return {refinement.toReview.begin(),
                refinement.toReview.begin() + std::min(options.page, int(refinement.toReview.size()))};
    }
    std::vector<std::size_t> page;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(options.page, refinement.returns.size()); ++rank) {
        if (std::ranges::count(marks, refinement.returns[rank].volume, &Mark::volume) == 0) {
            page.push_back(rank);
        }
    }
    return page;
}

} // namespace

Oracle oracleOf(std::vector<Event> events) {
    return [events = std::move(events)](std::span<const Return> returns, std::span<const Mark> leftOut) {
        return evaluation::evaluateUnmarked(returns, events, leftOut);
    };
}

std::vector<ReviewRound> simulateReview(const feedback::Refiner& refiner, const Oracle& oracle,
                                        const ReviewOptions& options) {
    std::mt19937 engine(options.seed);
    std::vector<Mark> marks;
    std::vector<ReviewRound> rounds;
    for (int round = 0; round <= options.rounds; ++round) {
        const feedback::Refinement refinement = refiner.refine(marks, options.learner, options.instanceLabels);
        const evaluation::Evaluation whole = oracle(refinement.returns, {});
        rounds.push_back({int(marks.size()), double(whole.precisionAt(options.page).hits) / options.page,
                          100 * oracle(judgedPart(refinement.returns), marks).averagePrecision(),
                          100 * oracle(judgedPart(refiner.unrefined().returns), marks).averagePrecision(),
                          refinement.elapsed});
        for (const std::size_t rank : nextPage(refinement, marks, options)) {
            const bool slips = double(engine()) / 0x1p32 < options.wrongShare;
            marks.push_back({.id = MarkId(std::int64_t(marks.size()) + 1),
                             .volume = refinement.returns[rank].volume,
                             .relevant = (whole.verdicts[rank] == feedback::Verdict::Relevant) != slips});
        }
    }
    return rounds;
}

} // namespace stakeout

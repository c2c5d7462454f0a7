#include "workflows/refine.h"

#include "archive/archive.h"
#include "index/index.h"

namespace stakeout {

RefinedSearch searchAndRefine(const Index& index, const Query& query, const SearchOptions& options,
                              std::optional<Learner> learner, const Progress& progress) {
    const std::vector<Mark> marks = Archive(index.archivePath()).marks(query.name);
    const auto start = std::chrono::steady_clock::now();
    const Refiner refiner(index, query, options, progress);
    RefinedSearch refined{.learner = learner.value_or(refiner.savedLearner())};
    Refinement& refinement = refined.refinement = refiner.refine(marks, refined.learner);
    if (refinement.learned.isEmpty() && refinement.relevantMarks + refinement.irrelevantMarks == 0) {
        progress.notice(
            Text::tr("No mark on “%1” has anything to teach, so the order is the graph's.").arg(query.name));
    }
    const std::size_t count = std::min(refinement.returns.size(), std::size_t(options.top));
    refinement.returns.resize(count);
    refinement.causes.resize(count);
    std::erase_if(refinement.toReview, [&](std::size_t rank) { return rank >= count; });
    const SearchResult& pool = refiner.unrefined();
    refined.result = {std::move(refinement.returns),
                      pool.isFinal,
                      std::chrono::steady_clock::now() - start,
                      pool.searched,
                      pool.missingTerms,
                      pool.explanation};
    return refined;
}

} // namespace stakeout

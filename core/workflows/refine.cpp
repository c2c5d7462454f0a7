#include "workflows/refine.h"

#include "index/index.h"
#include "scene/error.h"

namespace stakeout::workflows {

RefinedSearch searchAndRefine(const index::Index& index, const query::Query& query,
                              const search::SearchOptions& options, std::optional<feedback::Learner> learner,
                              const Progress& progress) {
    const std::vector<Mark> marks = index.marks(query.name);
    const auto start = std::chrono::steady_clock::now();
    const feedback::Refiner refiner(index, query, options, progress);
    feedback::Refinement refinement = refiner.refine(marks, learner.value_or(refiner.savedLearner()));
    if (refinement.learned.isEmpty() && refinement.relevantMarks + refinement.irrelevantMarks == 0) {
        progress.notice(
            Text::tr("No mark on “%1” has anything to teach, so the order is the graph's.").arg(query.name));
    }
    refinement.returns.resize(std::min(refinement.returns.size(), std::size_t(options.top)));
    const search::SearchResult& pool = refiner.unrefined();
    RefinedSearch refined{{std::move(refinement.returns), pool.isFinal, std::chrono::steady_clock::now() - start,
                           pool.searched, pool.missingTerms, pool.explanation},
                          query};
    refined.query.learner = refinement.learned;
    return refined;
}

} // namespace stakeout::workflows

#include "app/search_arguments.h"

#include "query/query_file.h"
#include "workflows/refine.h"

namespace stakeout::app {

void SearchArguments::declare(Arguments& arguments) {
    arguments.add("--top", m_top, 1, 1'000'000, Text::tr("How many returns to give (%1)").arg(m_top));
    arguments.add("--method", m_method, search::methodNames(),
                  Text::tr("The exact search, the paper's, or one of its baselines"));
    arguments.add("--no-reid", m_noReidentification, Text::tr("Ablation: do not join broken tracks"));
    arguments.add("--no-learned", m_noLearnedRelations,
                  Text::tr("Ablation: use hand-set rules for the learned concepts"));
    arguments.add("--refine", m_refine, Text::tr("Re-rank from the query's marks, and from what it was saved with"));
    arguments.add("--learner", m_learner, feedback::learnerNames(), Text::tr("Refine with this learner"));
    arguments.add("--save-refined", m_refinedFile,
                  Text::tr("Refine, and write the query with what it learned to this file"));
    arguments.add("--threads", m_threads, 1, 1024, Text::tr("How many cores to use (all)"));
}

search::SearchResult SearchArguments::run(const index::Index& index, const query::Query& query,
                                          const Progress& progress) const {
    const search::SearchOptions options{.top = m_top,
                                        .method = search::SearchMethod(search::methodNames().indexOf(m_method)),
                                        .reidentification = !m_noReidentification,
                                        .learnedRelations = !m_noLearnedRelations,
                                        .threads = m_threads};
    if (refines()) {
        workflows::RefinedSearch refined =
            workflows::searchAndRefine(index, query, options, feedback::learnerNamed(m_learner), progress);
        if (!m_refinedFile.isEmpty() && refined.result.isFinal) {
            query::writeQueryFile(refined.query, m_refinedFile, progress);
        }
        return std::move(refined.result);
    }
    if (!query.learner.isEmpty()) {
        progress.notice(Text::tr("This query has learned from marks. Add --refine to use that."));
    }
    return search::search(index, query, options, progress);
}

} // namespace stakeout::app

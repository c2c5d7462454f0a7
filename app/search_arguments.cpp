#include "app/search_arguments.h"

#include "query/query_file.h"
#include "workflows/refine.h"

namespace stakeout {

void SearchArguments::declare(Arguments& arguments) {
    arguments.add("--top", m_top, 1, 1'000'000, Text::tr("How many returns to give (%1)").arg(m_top));
    arguments.add("--method", m_method, methodNames(),
                  Text::tr("The exact search, the paper's, or one of its baselines"));
    arguments.add("--no-reid", m_noReidentification, Text::tr("Ablation: do not join broken tracks"));
    arguments.add("--no-learned", m_noLearnedRelations,
                  Text::tr("Ablation: use hand-set rules for the learned concepts"));
    arguments.add("--refine", m_refine, Text::tr("Re-rank from the query's marks, and from what it was saved with"));
    arguments.add("--learner", m_learner, learnerNames(), Text::tr("Refine with this learner"));
    arguments.add("--save-refined", m_refinedFile,
                  Text::tr("Refine, and write the query with what it learned to this file"));
    arguments.add("--threads", m_threads, 1, 1024, Text::tr("How many cores to use (all)"));
}

SearchResult SearchArguments::run(const Index& index, const Query& query, const Progress& progress) const {
    const SearchOptions options{.top = m_top,
                                .method = SearchMethod(methodNames().indexOf(m_method)),
                                .reidentification = !m_noReidentification,
                                .learnedRelations = !m_noLearnedRelations,
                                .threads = m_threads};
    if (refines()) {
        RefinedSearch refined = searchAndRefine(index, query, options, learnerNamed(m_learner), progress);
        if (!m_refinedFile.isEmpty() && refined.result.isFinal) {
            writeQueryFile(refined.query, m_refinedFile, progress);
        }
        return std::move(refined.result);
    }
    if (!query.learner.isEmpty()) {
        progress.notice(Text::tr("This query has learned from marks. Add --refine to use that."));
    }
    return search(index, query, options, progress);
}

} // namespace stakeout

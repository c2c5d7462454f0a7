#pragma once

#include "feedback/refiner.h"

namespace stakeout::workflows {

struct RefinedSearch {
    /// Its time covers the search, the measuring and the round.
    search::SearchResult result;
    /// With what it has now learned, to be saved.
    query::Query query;
};

/// A search and one round of refining, from the archive's feedback marks on the query and from what the query was
/// saved with. With no learner named, it is the query's own.
RefinedSearch searchAndRefine(const index::Index& index, const query::Query& query,
                              const search::SearchOptions& options,
                              std::optional<feedback::Learner> learner = std::nullopt, const Progress& progress = {});

} // namespace stakeout::workflows

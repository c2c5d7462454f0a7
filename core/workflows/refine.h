#pragma once

#include "feedback/refiner.h"

namespace stakeout {

struct RefinedSearch {
    /// Its time covers the search, the measuring and the round.
    SearchResult result;
    /// With what it has now learned, to be saved.
    Query query;
};

/// A search and one round of refining, from the archive's feedback marks on the query and from what the query was
/// saved with. With no learner named, it is the query's own.
RefinedSearch searchAndRefine(const Index& index, const Query& query, const SearchOptions& options,
                              std::optional<Learner> learner = std::nullopt, const Progress& progress = {});

} // namespace stakeout

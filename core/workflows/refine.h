#pragma once

#include "feedback/refiner.h"

namespace stakeout {

/// A search and one round of refining, from the archive's feedback marks on the query and from what the query was
/// saved with. With no learner named, it is the query's own.
struct RefinedSearch {
    /// Its returns are the refined top, and its time covers the search, the measuring and the round.
    SearchResult result;
    /// Cut to the same length, with its returns moved into `result`.
    Refinement refinement;
    Learner learner = Learner::Default;
};

RefinedSearch searchAndRefine(const Index& index, const Query& query, const SearchOptions& options,
                              std::optional<Learner> learner = std::nullopt, const Progress& progress = {});

} // namespace stakeout

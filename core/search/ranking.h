#pragma once

#include "search/pattern.h"

namespace stakeout {

/// The top of the ranking over the whole archive. Stretches are read in the order of their bounds, under thresholds
/// that are lowered step by step, until nothing unread can enter it.
SearchResult rankEpisodes(const Index& index, const Pattern& pattern, const SearchOptions& options,
                          const Progress& progress);

} // namespace stakeout

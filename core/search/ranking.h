#pragma once

#include "search/compiled_query.h"

namespace stakeout::search {

/// The top k episodes of the whole archive, by best-first search over chunks with iterative deepening of the cost
/// threshold. A chunk waits in a queue under a lower bound. Reading it yields its episodes up to the threshold, and a
/// higher bound for the rest, under which it goes back into the queue.
/// Invariant: an episode is ranked only when no queued chunk could beat it, so returns come in their final order.
SearchResult rankEpisodes(const index::Index& index, const CompiledQuery& compiled, const SearchOptions& options,
                          const Progress& progress);

} // namespace stakeout::search

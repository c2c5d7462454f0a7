#pragma once

#include "search/compiled_query.h"

namespace stakeout::search {

/// How one search's memory is split, so that more cores never need more of it.
struct MemoryShares {
    /// Fewer than were offered, where a single chunk's work is large.
    int threads = 1;
    /// What each may keep from one chunk to the next.
    std::size_t bytesEach = 0;
};

MemoryShares memorySharesOf(const CompiledQuery& compiled, const index::Catalogue& catalogue, int offeredThreads);

} // namespace stakeout::search

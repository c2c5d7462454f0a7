#include "search/memory_budget.h"

namespace stakeout::search {
namespace {

/// The threads together keep this much between chunks, and take about as much again while they work on them.
constexpr std::size_t searchBudgetBytes = std::size_t(448) << 20;
/// For an instant of an entity: its costs in a node's tables.
constexpr std::size_t tableBytesPerInstant = 12;

/// An estimate for the busiest chunk, as if all those in its reach were as busy.
std::size_t bytesToSearchAChunk(const CompiledQuery& compiled, const index::Catalogue& catalogue) {
    const int chunksInReach = 2 + compiled.reachFrom({0, 0}).count() / index::chunkTicks;
    std::size_t mostInstants = 1;
    for (const index::ChunkEntry& chunk : catalogue.chunks) {
        const auto [first, end] = catalogue.recordings[chunk.recording];
        std::size_t instants = 0;
        for (const auto& terms : chunk.summary.terms) {
            instants += terms[index::Summary::classAlone].likely;
        }
        mostInstants = std::max(mostInstants, instants * std::min(chunksInReach, end - first));
    }
    return mostInstants * (sizeof(BodyBox) + tableBytesPerInstant * compiled.size());
}

} // namespace

MemoryShares memorySharesOf(const CompiledQuery& compiled, const index::Catalogue& catalogue, int offeredThreads) {
    constexpr std::size_t alwaysAllowed = 2;
    std::size_t threads = offeredThreads;
    if (threads > alwaysAllowed) {
        threads = std::clamp(searchBudgetBytes / bytesToSearchAChunk(compiled, catalogue), alwaysAllowed, threads);
    }
    return {int(threads), searchBudgetBytes / threads};
}

} // namespace stakeout::search

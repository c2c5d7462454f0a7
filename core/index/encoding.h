#pragma once

#include "archive/index_store.h"
#include "index/summary.h"

namespace stakeout::index {

// The stored columns of a chunk, in this machine's byte order. Code columns follow these three.
inline constexpr int layoutColumn = 0;
inline constexpr int sourcesColumn = 1;
inline constexpr int bodiesColumn = 2;
inline constexpr int firstCodeColumn = 3;

struct StoredSummary {
    Summary summary;
    std::vector<std::pair<QString, TermSummary>> named;
};

/// Fills in a row's summary and columns.
void encode(archive::IndexStore::Row& row, const ChunkContents& contents, const vocabulary::Nearness& nearness);

// Each of these gives nothing for bytes that are cut short or do not hold together.
std::optional<StoredSummary> decodeSummary(std::span<const std::byte> bytes);
/// Nothing, too, for the shape of a chunk with another signature.
std::optional<ChunkLayout> decodeLayout(std::span<const std::byte> bytes, std::int64_t signature);
std::optional<std::vector<SourceTracklet>> decodeSources(std::span<const std::byte> bytes);

} // namespace stakeout::index

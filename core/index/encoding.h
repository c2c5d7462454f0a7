#pragma once

#include "archive/index_store.h"
#include "index/digest.h"
#include "index/roster.h"
#include "index/summary.h"

namespace stakeout::index {

// The stored columns of a chunk, in this machine's byte order. Those that are read together are neighbours.
inline constexpr int layoutColumn = 0;
inline constexpr int firstContactsColumn = 1;
inline constexpr int sourcesColumn = firstContactsColumn + vocabulary::relationCount;
inline constexpr int bodiesColumn = sourcesColumn + 1;
inline constexpr int digestColumn = bodiesColumn + 1;
inline constexpr int pathsColumn = digestColumn + 1;
inline constexpr int firstCodeColumn = pathsColumn + 1;

struct StoredSummary {
    Summary summary;
    std::optional<Roster> roster;
    std::vector<std::pair<QString, TermSummary>> named;
};

/// Fills in a row's summary and columns.
void encode(archive::IndexStore::Row& row, const ChunkContents& contents, QSizeF picture,
            const vocabulary::Nearness& nearness);

// Each of these gives nothing for bytes that are cut short or do not hold together.
std::optional<StoredSummary> decodeSummary(std::span<const std::byte> bytes);
/// Nothing, too, for the shape of a chunk with another signature.
std::optional<ChunkLayout> decodeLayout(std::span<const std::byte> bytes, std::int64_t signature);
std::optional<Contacts> decodeContacts(std::span<const std::byte> bytes, const ChunkLayout& layout);
std::optional<SourceOffsets> sourceOffsetsIn(std::span<const std::byte> bytes);
/// The one that the bytes begin with.
std::optional<SourceTracklet> decodeSource(std::span<const std::byte> bytes);
/// `names` is how many the chunk has.
std::optional<ChunkDigest> decodeDigest(std::span<const std::byte> bytes, std::int64_t signature, std::size_t names);
std::optional<ChunkPaths> decodePaths(std::span<const std::byte> bytes, std::int64_t signature);

} // namespace stakeout::index

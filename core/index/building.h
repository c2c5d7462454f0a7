#pragma once

#include "index/catalogue.h"
#include "scene/progress.h"

namespace stakeout::vocabulary {
struct Vocabulary;
} // namespace stakeout::vocabulary

namespace stakeout::index {

class Snapshot;

/// Derives the listed chunks from the archive's tracks, on all cores, and stores them a few at a time.
/// Tracks that have changed since the catalogue was made are read from its snapshot. With none, that chunk is left
/// out.
void buildChunks(const QString& archivePath, const Snapshot* snapshot, const Catalogue& catalogue,
                 const std::vector<int>& chunks, const vocabulary::Vocabulary& vocabulary, archive::IndexStore& store,
                 const Progress& progress);

} // namespace stakeout::index

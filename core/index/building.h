#pragma once

#include "index/catalogue.h"
#include "scene/progress.h"

namespace stakeout {

class Snapshot;
struct Vocabulary;

/// Derives the listed stretches from the archive's tracks, on all cores, and stores them a few at a time.
/// Tracks that have changed since the catalogue was made are read from its snapshot. With none, that stretch is left
/// out.
void buildStretches(const QString& archivePath, const Snapshot* snapshot, const Catalogue& catalogue,
                    const std::vector<int>& stretches, const Vocabulary& vocabulary, IndexStore& store,
                    const Progress& progress);

} // namespace stakeout

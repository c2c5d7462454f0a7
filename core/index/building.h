#pragma once

#include "index/catalogue.h"
#include "scene/progress.h"

namespace stakeout {

struct Vocabulary;

/// Derives the listed stretches from the archive's tracks, on all cores, and stores them a few at a time.
void buildStretches(const QString& archivePath, const Catalogue& catalogue, const std::vector<int>& stretches,
                    const Vocabulary& vocabulary, IndexStore& store, const Progress& progress);

} // namespace stakeout

#pragma once

#include "index/chunk.h"
#include "index/ignored_areas.h"

namespace stakeout::vocabulary {
class Excerpt;
} // namespace stakeout::vocabulary

namespace stakeout::index {

/// Packs the entities of a described excerpt, as far as they lie in `span`, into runs and columns.
ChunkContents pack(const vocabulary::Excerpt& excerpt, TickSpan span, const IgnoredAreas& ignored);

} // namespace stakeout::index

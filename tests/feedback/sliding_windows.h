#pragma once

#include "search/search.h"

namespace stakeout {

/// The relevance-feedback paper's first ranking, which needs no graph: every window of three sampling points that
/// holds a vehicle, by the highest squared sum of any one's incident features. A window spans the whole picture, and
/// its one node is that vehicle.
search::SearchResult rankSlidingWindows(const index::Index& index, int top);

} // namespace stakeout

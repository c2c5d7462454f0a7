#pragma once

#include "index/track_reader.h"
#include "search/compiled_query.h"

namespace stakeout {

/// The zone that a check means on a stretch's camera. Null if the camera has none of that name.
const Zone* zoneFor(const CompiledZone& check, const Catalogue& catalogue, const StretchEntry& stretch);

/// Things are placed by their feet: the middle of the box's bottom edge.
float zoneProbability(TrackReader& reader, const CompiledZone& check, const Spot& spot);

} // namespace stakeout

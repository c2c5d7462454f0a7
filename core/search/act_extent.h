#pragma once

#include "search/scorer.h"

namespace stakeout::search {

/// When a node's momentary attributes are under way, on the recording's clock. With none, it is the node's instant.
TickSpan spanOfActs(index::TrackReader& reader, const CompiledNode& node, const index::Observation& observation);

} // namespace stakeout::search

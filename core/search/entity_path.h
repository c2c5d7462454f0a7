#pragma once

#include "index/track_reader.h"

namespace stakeout::search {

/// An entity's box at each tick of a span.
struct EntityPath {
    TickSpan span;
    std::vector<BodyBox> bodies;
};

/// Over as much of `span` as the entity exists for.
EntityPath pathOf(index::TrackReader& reader, const index::Observation& entity, TickSpan span);
/// The box around where an entity is during a span.
Box boxOver(index::TrackReader& reader, const index::Observation& entity, TickSpan span);

} // namespace stakeout::search

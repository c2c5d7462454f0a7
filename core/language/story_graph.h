#pragma once

#include "language/story.h"

namespace stakeout::language {

/// A node for each thing at each moment, with the fewest edges that say all that the story does. It is not validated.
/// Throws Error if it is too large, or if the story leaves the order of two moments open where an edge needs it.
query::Query graphOf(const Story& story);

} // namespace stakeout::language

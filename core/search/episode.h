#pragma once

#include "search/suppression.h"

namespace stakeout::search {

/// A return, with what non-maximum suppression needs to know of it.
struct Episode {
    Cost cost = 0;
    /// The episode is suppressed if this is.
    Seed seed;
    /// What it suppresses in turn.
    std::shared_ptr<const Coverage> coverage;
    Return result;
};

/// Grows a return around one grounding, whatever else has been found.
Episode growEpisode(const Scorer& scorer, const Grounding& seed, Cost cost);

} // namespace stakeout::search

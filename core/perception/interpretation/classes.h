#pragma once

#include "perception/interpretation/passing_heights.h"
#include "perception/interpretation/view_facts.h"

namespace stakeout::perception {

/// Networks now and then call legs a bicycle, or a flickering sign a car. Neither is rigid.
void dropImplausibleName(Fragment& fragment);

/// Person or vehicle, by a fragment's own shape and gait.
Kind apparentKindOf(const Fragment& fragment);

/// Gives each track its class probabilities: from the network's votes where it has them, and otherwise from its shape
/// and gait and from what else travels the same way. `tracks` are ordered by start.
void decideClasses(std::vector<Track>& tracks, const PassingHeights& heights, const ViewFacts& view);

} // namespace stakeout::perception

#pragma once

#include "vocabulary/features.h"

namespace stakeout::vocabulary {

/// Test-time augmentation. Mirrored and played backwards, a start is a stop and a turn is the same turn, but the
/// driving network errs differently. This averages its log-odds for that drive into those that it gave at the instants.
void averageWithReversedDrive(std::vector<float>& logOdds, const Mlp& network, const Entity& entity,
                              std::span<const Instant> instants);

} // namespace stakeout::vocabulary

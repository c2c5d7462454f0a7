#pragma once

#include "vocabulary/thing.h"

namespace stakeout {

/// Works out `fast`, `sudden-speed-change` and `swerving`.
void describeIncidents(Thing& thing);

} // namespace stakeout

#pragma once

#include "vocabulary/entity.h"

namespace stakeout::vocabulary {

/// Works out `fast`, `sudden-speed-change` and `swerving`.
void describeIncidents(Entity& entity);

} // namespace stakeout::vocabulary

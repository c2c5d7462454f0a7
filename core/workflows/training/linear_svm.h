#pragma once

#include "vocabulary/near.h"
#include "vocabulary/network.h"

namespace stakeout {

/// The paper's classifier: a linear support vector machine, with Platt's scaling of its margin.
NearModel fitNearModel(const Examples& examples);

} // namespace stakeout

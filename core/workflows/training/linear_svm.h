#pragma once

#include "vocabulary/mlp.h"
#include "vocabulary/near.h"

namespace stakeout::workflows {

/// The paper's classifier: a linear support vector machine, with Platt's scaling of its margin.
vocabulary::NearModel fitNearModel(const vocabulary::Examples& examples);

} // namespace stakeout::workflows

#pragma once

#include "vocabulary/mlp.h"

namespace stakeout::workflows {

/// A network for vocabulary::extentOfAct. With few examples it gives their usual extent, whatever the path.
vocabulary::Mlp fitExtentNetwork(const vocabulary::Examples& examples);

} // namespace stakeout::workflows

#pragma once

#include "vocabulary/relation_table.h"

namespace stakeout::vocabulary {

/// A gap in body sizes at which a spatial relation's bound is already over `maxCost` for every pair of kinds. Infinite
/// if there is none.
float maxGapOf(const RelationSpec& spec, const Nearness& nearness, Cost maxCost = impossible - 1);

} // namespace stakeout::vocabulary

#pragma once

#include "query/relation_table.h"

namespace stakeout::query {

/// A gap in body sizes at which a spatial relation's bound is already over `maxCost` for every pair of kinds. Infinite
/// if there is none.
float maxGapOf(const RelationSpec& spec, const vocabulary::Nearness& nearness, Cost maxCost = impossible - 1);

} // namespace stakeout::query

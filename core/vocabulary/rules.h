#pragma once

#include "vocabulary/excerpt.h"

namespace stakeout {

// Hand-set curves over size-normalised features. They decide the attributes that geometry defines, and stand in for
// a learned attribute where the vocabulary has none for that kind of thing.

void describeByRules(const Excerpt& excerpt, Thing& thing, const Nearness& nearness);
/// `small` and `large` compare each thing with the others of its kind, allowing for perspective.
void describeSizes(std::vector<Thing>& things);
/// `turning` is any of the three turns.
void describeTurning(Thing& thing);

} // namespace stakeout

#pragma once

#include "vocabulary/excerpt.h"

namespace stakeout::vocabulary {

// Hand-set curves over size-normalised features. They decide the attributes that geometry defines, and stand in for
// a learned attribute where the vocabulary has none for that kind of entity.

void describeByRules(const Excerpt& excerpt, Entity& entity, const Nearness& nearness);
/// `small` and `large` compare each entity with the others of its kind, allowing for perspective.
void describeSizes(std::vector<Entity>& entities);
/// `turning` is any of the three turns.
void describeTurning(Entity& entity);

} // namespace stakeout::vocabulary

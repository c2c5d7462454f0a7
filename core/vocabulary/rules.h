#pragma once

#include "vocabulary/excerpt.h"

namespace stakeout::vocabulary {

// Hand-set curves over size-normalised features. They decide the attributes that geometry defines, and stand in for
// a learned attribute where the vocabulary has none for that kind of entity.

void describeByRules(const Excerpt& excerpt, Entity& entity, const Nearness& nearness);
/// `small` and `large` compare each entity with the others of its kind, allowing for perspective.
void describeSizes(std::vector<Entity>& entities);
/// One vehicle that is lost, and another that comes back from there, look like a U-turn once they are chained. So near
/// a gap in the track, `turning-around` is only as likely as the link, and less so the longer the gap.
void doubtUnseenUTurns(Entity& entity);
/// So does a track that leaps to an oncoming vehicle with no gap. Nothing turns around at the speed of such a leap.
void doubtLeapingUTurns(Entity& entity);
/// `turning` is any of the three turns.
void describeTurning(Entity& entity);

} // namespace stakeout::vocabulary

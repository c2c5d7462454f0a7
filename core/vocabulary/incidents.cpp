#include "vocabulary/incidents.h"

namespace stakeout {

void describeIncidents(Thing& thing) {
    const float fast = thing.kind == Kind::Vehicle ? 6.0F : 1.7F;
    for (Tick tick = thing.span.first; tick <= thing.span.last; ++tick) {
        thing.set(Attribute::Fast, tick, exceeds(thing.at(tick).speed, fast));
        if (thing.span.widened(-3).contains(tick)) {
            const float change = thing.speedOver(tick, tick + 3) - thing.speedOver(tick - 3, tick);
            thing.set(Attribute::SuddenSpeedChange, tick, exceeds(change, 2));
            thing.set(Attribute::Swerving, tick, exceeds(thing.at(tick + 2).turned - thing.at(tick - 2).turned, 1));
        }
    }
}

} // namespace stakeout

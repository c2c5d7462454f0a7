#include "search/duration.h"

namespace stakeout::search {

Cost costOfChecksMissed(float missed) {
    const double held = 1 - double(missed) / durationChecks;
    const double cubed = held * held * held;
    return costOf(cubed * cubed);
}

Cost durationLowerBound(Tick duration, Tick ticksLeft) {
    if (ticksLeft > duration) {
        return 0;
    }
    int missed = 0;
    while (missed < durationChecks && checkOffset(duration, durationChecks - 1 - missed) >= ticksLeft) {
        ++missed;
    }
    return costOfChecksMissed(float(missed));
}

} // namespace stakeout::search

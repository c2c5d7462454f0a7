#include "search/duration.h"

namespace stakeout::search {
namespace {

/// The chance that what has held for a share of a duration holds for the rest: 0.04 for a fifteenth, 0.5 for a third
/// and 0.77 for a half. The curve is set by hand.
double survivalProbability(double shareSeen) {
    const double unseen = std::max(0.0, 1 - shareSeen);
    const double root = 1 - unseen * unseen * unseen;
    return root * root;
}

} // namespace

Cost costOfChecksMissed(float missed, Tick duration, Tick recorded) {
    const double held = 1 - double(missed) / durationChecks;
    const double cubed = held * held * held;
    return costOf(cubed * cubed * survivalProbability(double(recorded) / duration));
}

Cost durationLowerBound(Tick duration, Tick ticksLeft, bool endsWithRecording) {
    if (duration == 0 || ticksLeft > duration) {
        return 0;
    }
    int missed = 0;
    while (missed < durationChecks && checkOffset(duration, durationChecks - 1 - missed) >= ticksLeft) {
        ++missed;
    }
    const Cost ifItLeaves = costOfChecksMissed(float(missed), duration, duration);
    return endsWithRecording ? std::min(ifItLeaves, costOfChecksMissed(0, duration, ticksLeft + recordingEndSlack))
                             : ifItLeaves;
}

} // namespace stakeout::search

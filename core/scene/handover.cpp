#include "scene/handover.h"

#include "scene/error.h"

namespace stakeout {

QString Handover::text(const QString& time) const {
    return (isTaken ? Text::tr("taken by track %1, %2") : Text::tr("left by track %1, %2")).arg(by, time);
}

std::vector<Handover> handoversOf(const Tracklet& tracklet, const QString& video) {
    using enum TrackEvidence::Fact;
    std::vector<Handover> handovers;
    for (const TrackEvidence& evidence : tracklet.evidence) {
        if ((evidence.fact == LeftBy || evidence.fact == TakenBy) && !evidence.other.isEmpty()) {
            handovers.push_back({evidence.fact == TakenBy, evidence.other, video, evidence.span.first});
        }
    }
    return handovers;
}

} // namespace stakeout

#include "perception/tracking/overlaps.h"

#include "perception/tracking/tuning.h"

namespace stakeout::perception {
namespace {

// Shares of one box that lie in another.
constexpr double jostledShare = 0.25;
constexpr double coveredShare = 0.4;
constexpr double mergedShare = 0.55;
constexpr double heldShare = 0.65;
constexpr double patchPartShare = 0.6;
constexpr double detectionPartShare = 0.75;

// Intersections over union from which two boxes are on one thing.
constexpr double samePatchOverlap = 0.3;
constexpr double sameWeakOverlap = 0.35;
constexpr double sameNamedPatchOverlap = 0.4;
constexpr double takenOverOverlap = 0.5;
constexpr double sameStrongOverlap = 0.6;

/// In its own heights, how much lower a thing must stand to be in front.
constexpr double nearerMargin = 0.02;
/// A box's rim is mostly not the thing.
constexpr double occluderInset = 0.05;
constexpr Seconds stillShowsFor{1};

// How much taller or wider than a track a detection must be to hold another, and the overlap that this may cost.
constexpr double mergedHeightRatio = 1.13;
constexpr double mergedWidthRatio = 1.45;
constexpr double mergedOverlapSlack = 0.1;

// The share of a patch's area that a track in it takes up, and that all of them do.
constexpr double leastHeldArea = 0.15;
constexpr double mostHeldArea = 0.8;
constexpr double leastFilledArea = 0.4;
/// From this score on, a person within another's box is not their legs.
constexpr double surePartScore = 0.8;

bool hides(const ActiveTrack& other, const Box& front, const ActiveTrack& track, const Box& box) {
    const bool isNearer = front.bottom() > box.bottom() + nearerMargin * box.h;
    // Someone who walks past a parked car changes its pixels, on whichever side they are.
    const bool crosses = track.isResting() && front.area() < box.area() / 2;
    const bool bothRest = track.isResting() && other.isResting() && !other.isPerson();
    // An unnamed patch may be a group that holds this very thing.
    const bool mayHoldIt = !other.isNamed() && !track.isResting() && shareWithin(box, front) > heldShare;
    // What is seen though it lies wholly within a resting thing's box is not behind it.
    const bool showsAnyway =
        other.isResting() && shareWithin(box, front) > tuning::nestedShare && track.timeUnmeasured() < stillShowsFor;
    return (isNearer || crosses) && !bothRest && !mayHoldIt && !showsAnyway;
}

bool explainsPatch(const ActiveTrack& track, const Box& patch) {
    const Box box = track.box();
    // Something small that stirs within a parked car's box is someone getting out, or passing.
    const bool isApart = track.isResting() && !track.isPerson() && patch.area() < tuning::passerAreaShare * box.area();
    return (track.isMeasuredNow() || track.wasNamedLately()) && !isApart && !track.isFixture() &&
           (shareWithin(patch, box) > patchPartShare || intersectionOverUnion(patch, box) > samePatchOverlap);
}

bool explainsDetection(const ActiveTrack& track, const Measurement& detection) {
    if (!track.isNamed() || track.fragment().kind() != detection.kind ||
        (track.isFixture() && track.now().step.state != PixelState::Still)) {
        return false;
    }
    const double score = detection.observation.score;
    const bool isWeak = score < tuning::strongScore;
    const bool mayBePart = isWeak || (track.isPerson() && track.isEstablished() && score < surePartScore);
    return (mayBePart && shareWithin(detection.box(), track.box()) > detectionPartShare) ||
           intersectionOverUnion(detection.box(), track.box()) > (isWeak ? sameWeakOverlap : sameStrongOverlap);
}

} // namespace

ActiveTrack::Surroundings surroundingsOf(const ActiveTrack& track, std::span<const ActiveTrack> all, Seconds time) {
    const auto hasLimbs = [](const ActiveTrack& one) { return one.fragment().gait.rigidity() < 0; };
    const Box box = track.follower().expectedAt(time);
    ActiveTrack::Surroundings surroundings;
    for (const ActiveTrack& other : all) {
        const Box front = other.follower().expectedAt(time);
        if (overlapArea(front, box) > 0 && &other != &track && other.isEstablished() && !other.isFixture()) {
            surroundings.isJostled |= shareWithin(box, front) > jostledShare && hasLimbs(other) && hasLimbs(track);
            if (hides(other, front, track, box)) {
                surroundings.occluders.push_back(grownBox(front, -occluderInset));
            }
        }
    }
    return surroundings;
}

bool isCovered(const ActiveTrack& track, std::span<const ActiveTrack> all) {
    const Box box = track.box();
    return std::ranges::any_of(all, [&](const ActiveTrack& other) {
        const Box& front = other.follower().box();
        return shareWithin(box, front) > coveredShare && front.bottom() > box.bottom() && &other != &track &&
               other.isEstablished() && (other.isPerson() || !other.isResting());
    });
}

bool isTakenOver(const ActiveTrack& track, std::span<const ActiveTrack> all) {
    return std::ranges::any_of(all, [&](const ActiveTrack& other) {
        return other.isMeasuredNow() && (other.isNamed() || !track.isNamed()) &&
               intersectionOverUnion(track.box(), other.box()) > takenOverOverlap;
    });
}

bool isAroundSeveral(const Box& detection, const ActiveTrack& track, std::span<const ActiveTrack> all) {
    const Box own = track.box();
    if (!track.isEstablished() || (detection.h < mergedHeightRatio * own.h && detection.w < mergedWidthRatio * own.w)) {
        return false;
    }
    return std::ranges::any_of(all, [&](const ActiveTrack& other) {
        const double gain =
            intersectionOverUnion(united(own, other.box()), detection) - intersectionOverUnion(own, detection);
        return shareWithin(other.box(), detection) > mergedShare && gain > -mergedOverlapSlack && &other != &track &&
               other.isEstablished() && !other.isFixture() && other.fragment().kind() == track.fragment().kind();
    });
}

bool measuresNoTrack(const Box& patch, std::span<const ActiveTrack> all) {
    int held = 0;
    double filled = 0;
    for (const ActiveTrack& track : all) {
        const Box box = track.box();
        if (intersectionOverUnion(box, patch) > sameNamedPatchOverlap && track.isFreshlyNamed() && !track.isFixture()) {
            return true;
        }
        const double area = box.area() / patch.area();
        if (shareWithin(box, patch) > heldShare && area > leastHeldArea && area < mostHeldArea &&
            track.isEstablished() && track.now().step.isSeen() && !track.isResting()) {
            ++held;
            filled += area;
        }
    }
    return held > 1 && filled > leastFilledArea;
}

bool isExplained(const Measurement& measurement, std::span<const ActiveTrack> all) {
    return std::ranges::any_of(all, [&](const ActiveTrack& track) {
        return measurement.observation.source == BoxSource::Detector ? explainsDetection(track, measurement)
                                                                     : explainsPatch(track, measurement.box());
    });
}

} // namespace stakeout::perception

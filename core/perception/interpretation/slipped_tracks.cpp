#include "perception/interpretation/slipped_tracks.h"

#include "perception/boxes.h"
#include "perception/interpretation/handlers.h"
#include "perception/tracking/tuning.h"

#include <ranges>

namespace stakeout::perception {
namespace {

/// Of the area of their box when they stood.
constexpr double smallestSitter = 0.42;
constexpr Seconds longerThanPeopleFreeze{8};

/// A network may take a bag and the ground below it for someone's body and legs, while its owner is beside it. Such a
/// track ends where it froze over the change, if the network was never again sure of anyone there.
void endTrackFrozenOver(std::vector<Track>& tracks, const SettledChange& change) {
    constexpr double largestShareOfBox = 0.6;
    const auto isAlive = [](const Observation& now) {
        return now.step.state != PixelState::Still ||
               (now.source == BoxSource::Detector && now.score >= tuning::strongScore);
    };
    for (Track& track : tracks) {
        std::vector<Observation>& observations = track.path.observations;
        const Box& last = observations.back().box;
        if (change.isRemoval || !track.path.isWellNamedPerson() ||
            shareWithin(change.box, grownBox(last, 0.1)) < mostlyWithin ||
            change.box.area() > largestShareOfBox * last.area()) {
            continue;
        }
        const auto frozen = std::ranges::find_if(observations | std::views::reverse, isAlive).base();
        if (frozen - observations.begin() >= 2 &&
            std::min(track.path.end(), change.until) - frozen[-1].time > longerThanPeopleFreeze) {
            observations.erase(frozen, observations.end());
        }
    }
}

/// Judged by whoever was there, since the track that lies on it may have been only their legs.
bool isTooSmallForASitter(const std::vector<Track>& tracks, const SettledChange& change, const ViewFacts& view) {
    constexpr double smallestSitterSide = 0.36;
    if (change.isRemoval || change.frozenFor < longerThanPeopleFreeze) {
        return false;
    }
    const std::optional<Handler> handler = handlerOf(tracks, change.box, change.since, change.since, view);
    return handler && bodySize(change.box) < smallestSitterSide * handler->height;
}

/// A track may slip from a person onto what they put down. That shows when it stays on something far lower than they
/// were, which is too small to be them sitting down, or from which someone new walks off, who is then the same person.
void mendSlippedTrack(std::vector<Track>& tracks, const SettledChange& change, bool isKnownBag) {
    const Box& place = change.box;
    const auto walksOff = [&](const Track& other) {
        const Observation& first = other.path.observations.front();
        return other.kind() == Kind::Person && std::chrono::abs(first.time - change.since) < handOverGap &&
               gapBetween(first.box, place) < bodySize(first.box) &&
               largestCarriedSide * other.path.middleBox().h > place.h;
    };
    for (Track& track : tracks) {
        std::vector<Observation>& observations = track.path.observations;
        if (track.kind() != Kind::Person || !liesOn(observations.back(), place)) {
            continue;
        }
        const auto isAsTallAsEver = [&](const Observation& now) {
            return largestCarriedSide * now.box.h > place.h || (isKnownBag && now.time < change.since);
        };
        const auto slip = std::ranges::find_if(observations | std::views::reverse, isAsTallAsEver).base();
        if (slip - observations.begin() < 2 || track.path.end() - slip[-1].time < shortestStay) {
            continue;
        }
        const auto walker = std::ranges::find_if(tracks, walksOff);
        const bool hasWalker = walker != tracks.end() && walker->path.start() > track.path.start();
        const Box standing = track.path.boxAt(slip[-1].time - handlingWindow).value_or(slip[-1].box);
        if (hasWalker || isKnownBag || place.area() < smallestSitter * standing.area()) {
            observations.erase(slip, observations.end());
            // Its colours are by now the thing's.
            track.path.look = {};
        }
        if (hasWalker) {
            std::erase_if(observations, [&](const Observation& now) { return now.time >= walker->path.start(); });
            track.path.append(walker->path);
            tracks.erase(walker);
            return;
        }
    }
}

/// Whether a change is only someone who sits or stands there, or a part of a vehicle, such as its open door.
} // namespace

bool liesOn(const Observation& now, const Box& place) {
    constexpr double sameThing = 0.55;
    constexpr double whollyWithin = 0.85;
    return now.source != BoxSource::Detector &&
           (intersectionOverUnion(now.box, place) > sameThing || shareWithin(now.box, place) > whollyWithin);
}

void takeTracksOff(const SettledChange& change, bool isKnownBag, std::vector<Track>& tracks, const ViewFacts& view) {
    endTrackFrozenOver(tracks, change);
    mendSlippedTrack(tracks, change, isKnownBag || isTooSmallForASitter(tracks, change, view));
}

} // namespace stakeout::perception

#pragma once

#include "perception/interpretation/view_facts.h"
#include "perception/motion/settled_change.h"

namespace stakeout::perception {

/// A change that lasts less is no thing.
inline constexpr Seconds shortestStay{3};
/// Within this time, one track may go on where another ended.
inline constexpr Seconds handOverGap{4};
/// The share of a box that lies in another, if it is a part of that.
inline constexpr double mostlyWithin = 0.7;

/// Whether a track, unaided by a network, is on a change and on nothing more.
bool liesOn(const Observation& now, const Box& place);

/// Ends the tracks of people that have stayed behind on a thing that was put down. `isKnownBag` if a network said so.
void takeTracksOff(const SettledChange& change, bool isKnownBag, std::vector<Track>& tracks, const ViewFacts& view);

} // namespace stakeout::perception

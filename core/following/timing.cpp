#include "following/timing.h"

#include <cmath>

namespace stakeout::following {
namespace {

/// Beyond this, time says nothing.
constexpr Seconds longestTransit{1800};
/// Tracks of one thing overlap a little where one hands over to the next, and two cameras' clocks differ a little.
constexpr Seconds trackSlack{1};
constexpr Seconds clockSlack{5};
/// A tracker does now and then put two boxes on one thing.
constexpr double twoPlacesFactor = 1e-3;
/// Whoever was seen is likely to be about for a few minutes.
constexpr double lingeringOdds = 0.02;
constexpr Seconds lingering{120};
/// How fast the place of someone who is out of sight grows uncertain, in body sizes a second.
constexpr double wanderingSpeed = 0.3;
constexpr double learnedWayOdds = 0.5;
/// Of the logarithm of the time that a way takes.
constexpr double transitDeviation = 0.5;
/// Running takes this share of the time. Each confirmed transit makes anything faster so much less likely.
constexpr double runningShare = 0.3;
constexpr double tooFastFactor = 0.15;

/// The time to add to one video's, to have that of another. Nothing if they share no clock.
std::optional<Seconds> shiftBetween(const Visit& from, VideoId video, std::optional<Seconds> start) {
    if (from.video == video) {
        return Seconds(0);
    }
    return from.videoStart && start ? std::optional(*from.videoStart - *start) : std::nullopt;
}

/// Below zero by as much as they overlap.
Seconds gapBetween(const archive::Stay& a, Seconds shift, const archive::Stay& b) {
    return std::max(a.from + shift, b.from) - std::min(a.to + shift, b.to);
}

/// A random walk from where the one ended to where the other began, with the heavy tails of Student's distribution.
TimePrior priorOnOneCamera(const archive::Stay& earlier, const archive::Stay& later, Seconds gap) {
    if (gap < -trackSlack) {
        return {.factor = twoPlacesFactor, .timing = Timing::Elsewhere};
    }
    const double bodies = 2 * std::hypot(later.entry.x - earlier.exit.x, later.entry.y - earlier.exit.y) /
                          (earlier.exit.size + later.entry.size);
    const double variance = std::pow(1 + wanderingSpeed * std::max(0.0, gap.count()), 2);
    const double odds = 1 / (variance * std::pow(1 + bodies * bodies / variance, 2));
    return {.odds = odds, .timing = odds > 5 * lingeringOdds ? Timing::Continues : Timing::Nothing};
}

TimePrior priorOnWay(std::span<const Seconds> known, Seconds gap) {
    const auto logOf = [](Seconds time) { return std::log((std::max(time, Seconds(0)) + clockSlack).count()); };
    const Seconds quickest = std::ranges::min(known);
    if (quickest > clockSlack && gap + clockSlack < runningShare * quickest) {
        return {.factor = std::max(twoPlacesFactor, std::pow(tooFastFactor, known.size())),
                .timing = Timing::Elsewhere};
    }
    double density = 0;
    for (const Seconds each : known) {
        density += std::exp(-std::pow((logOf(gap) - logOf(each)) / transitDeviation, 2) / 2) / double(known.size());
    }
    const Timing timing = gap < Seconds(0) ? Timing::SeenByBoth : Timing::UsualTransit;
    return {.odds = learnedWayOdds * density, .timing = density > 0.25 ? timing : Timing::Nothing};
}

} // namespace

Visit Visit::of(const JudgedSighting& sighting) {
    const Video& video = sighting.video;
    const Tracklet& tracklet = sighting.tracklet;
    const Seconds from = video.timeOf(tracklet.span().first);
    const bool isDated = sighting.start && video.startSource != StartSource::Assumed;
    return {video.id, video.camera, isDated ? std::optional(*sighting.start - from) : std::nullopt,
            archive::Stay{tracklet.id, from, video.timeOf(tracklet.span().last),
                          archive::Footing::of(tracklet.boxes.front().box),
                          archive::Footing::of(tracklet.boxes.back().box)}};
}

void TimePrior::combine(const TimePrior& other) {
    const bool saysMore = other.timing != Timing::Nothing && timing != Timing::Elsewhere && other.odds > odds;
    if (saysMore || other.timing == Timing::Elsewhere) {
        timing = other.timing;
    }
    odds = std::max(odds, other.odds);
    factor = std::min(factor, other.factor);
}

double TimePrior::oddsGiven(double oddsOfAny, double evidence) const {
    const double unchecked = (oddsOfAny + odds) * std::exp(evidence);
    return factor * unchecked / (1 + (1 - factor) * unchecked);
}

Transits::Transits(std::span<const Trail> trails) {
    for (const Trail& trail : trails) {
        for (std::size_t i = 1; i < trail.size(); ++i) {
            const Visit earlier = Visit::of(trail[i - 1]);
            const Visit later = Visit::of(trail[i]);
            const std::optional<Seconds> shift = shiftBetween(earlier, later.video, later.videoStart);
            if (!shift || earlier.camera == later.camera) {
                continue;
            }
            if (const Seconds gap = gapBetween(earlier.stay, *shift, later.stay); gap < longestTransit) {
                m_gaps[std::minmax(earlier.camera, later.camera)].push_back(gap);
            }
        }
    }
}

bool Transits::mayBearOn(const Visit& example, const archive::Shelf& shelf) {
    const std::optional<Seconds> shift = shiftBetween(example, shelf.video, shelf.start);
    return shift && gapBetween(example.stay, *shift, {.to = shelf.length}) < longestTransit;
}

TimePrior Transits::priorOf(const Visit& example, const archive::Shelf& shelf, const archive::Stay& stay) const {
    const std::optional<Seconds> shift = shiftBetween(example, shelf.video, shelf.start);
    const Seconds gap = shift ? gapBetween(example.stay, *shift, stay) : longestTransit;
    if (gap >= longestTransit) {
        return {};
    }
    TimePrior prior;
    if (example.camera == shelf.camera) {
        prior = example.stay.from + *shift <= stay.from ? priorOnOneCamera(example.stay, stay, gap)
                                                        : priorOnOneCamera(stay, example.stay, gap);
    } else if (const auto known = m_gaps.find(std::minmax(example.camera, shelf.camera)); known != m_gaps.end()) {
        prior = priorOnWay(known->second, gap);
    }
    prior.odds += lingeringOdds * std::exp(-std::max(gap, Seconds(0)) / lingering);
    return prior;
}

} // namespace stakeout::following

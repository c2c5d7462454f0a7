#include "perception/tracking/speck_tracker.h"

#include "perception/boxes.h"
#include "perception/statistics.h"
#include "perception/tracking/assignment.h"

namespace stakeout::perception {
namespace {

// In pixels, at about a quarter of a metre each.
constexpr double fastestWalkPerSecond = 10;
constexpr double speckPlaceError = 2.5;
constexpr double shortestWalk = 16;

constexpr int mostMissedLooks = 2;
constexpr std::size_t fewestSpecks = 7;
constexpr double leastShareSeen = 0.7;
/// Of the way along a chain, the share by which it gets anywhere within a few looks. Noise that hops about has less.
constexpr double leastSteadiness = 0.75;
constexpr std::size_t steadyLooks = 4;
constexpr double shareInsideVehicle = 0.75;
/// A speck has no shape, so it may as well be an animal or a cart.
constexpr double walkerScore = 0.8;

QPointF middleOf(const Box& box) {
    return {box.centreX(), box.centreY()};
}

double lengthOf(QPointF step) {
    return std::hypot(step.x(), step.y());
}

} // namespace

QPointF SpeckTracker::Chain::expectedAt(Seconds time) const {
    const Speck& last = specks.back();
    const Speck& earlier = specks[specks.size() - std::min(specks.size(), steadyLooks)];
    const double onwards = specks.size() > 1 ? (time - last.time) / (last.time - earlier.time) : 0;
    return middleOf(last.box) + onwards * (middleOf(last.box) - middleOf(earlier.box));
}

bool SpeckTracker::Chain::isAWalk() const {
    if (specks.size() < fewestSpecks || double(specks.size()) < leastShareSeen * (looks - missedInARow)) {
        return false;
    }
    const auto distance = [&](std::size_t from, std::size_t to) {
        return lengthOf(middleOf(specks[to].box) - middleOf(specks[from].box));
    };
    double farthest = 0;
    double direct = 0;
    double roundabout = 0;
    for (std::size_t to = steadyLooks; to < specks.size(); ++to) {
        farthest = std::max(farthest, distance(0, to));
        direct += distance(to - steadyLooks, to);
        for (std::size_t from = to - steadyLooks; from < to; ++from) {
            roundabout += distance(from, from + 1);
        }
    }
    return farthest >= shortestWalk && direct >= leastSteadiness * roundabout;
}

void SpeckTracker::Chain::continueInto(std::span<const Tracklet> vehicles) {
    constexpr int mostSteps = 3;
    const Speck last = specks.back();
    const Speck before = specks[specks.size() - 2];
    std::vector<Speck> steps;
    for (int step = 1; step <= mostSteps; ++step) {
        const Seconds time = last.time + step * (last.time - before.time);
        const QPointF place = expectedAt(time);
        const Speck next{{place.x() - last.box.w / 2, place.y() - last.box.h / 2, last.box.w, last.box.h},
                         last.frame + step * (last.frame - before.frame),
                         time};
        steps.push_back(next);
        if (std::ranges::any_of(vehicles, [&](const Tracklet& vehicle) {
                return shareWithin(next.box, vehicle.boxAt(next.frame).value_or(Box())) > shareInsideVehicle;
            })) {
            specks.insert(specks.end(), steps.begin(), steps.end());
            return;
        }
    }
}

void SpeckTracker::observe(std::span<const Box> boxes, Frame frame, Seconds time) {
    std::vector<Speck> specks(boxes.size());
    std::ranges::transform(boxes, specks.begin(), [&](const Box& box) { return Speck{box, frame, time}; });
    std::ranges::sort(specks, {}, [](const Speck& speck) { return speck.box.centreX(); });
    const std::vector<bool> isTaken = extendChains(specks, time);
    const auto lost =
        std::ranges::stable_partition(m_open, [](const Chain& chain) { return chain.missedInARow <= mostMissedLooks; });
    std::ranges::for_each(lost, [this](Chain& chain) { close(chain); });
    m_open.erase(lost.begin(), lost.end());
    for (std::size_t i = 0; i < specks.size(); ++i) {
        if (!isTaken[i]) {
            m_open.push_back({{specks[i]}});
        }
    }
}

std::vector<bool> SpeckTracker::extendChains(const std::vector<Speck>& specks, Seconds time) {
    const auto xOf = [](const Speck& speck) { return speck.box.centreX(); };
    std::vector<Pairing> candidates;
    for (int row = 0; Chain & chain : m_open) {
        ++chain.looks;
        ++chain.missedInARow;
        const QPointF last = middleOf(chain.specks.back().box);
        const QPointF expected = chain.expectedAt(time);
        const double reach = speckPlaceError + fastestWalkPerSecond * (time - chain.specks.back().time).count();
        for (auto speck = std::ranges::lower_bound(specks, last.x() - reach, {}, xOf);
             speck != specks.end() && xOf(*speck) <= last.x() + reach; ++speck) {
            const double offCourse = lengthOf(middleOf(speck->box) - expected);
            if (lengthOf(middleOf(speck->box) - last) <= reach && offCourse < reach) {
                // A chain that has a course is preferred to a lone speck.
                const auto weight = double(std::min(chain.specks.size(), steadyLooks));
                candidates.push_back({row, int(speck - specks.begin()), weight * (1 - offCourse / reach)});
            }
        }
        ++row;
    }
    std::vector<bool> isTaken(specks.size());
    for (const Pairing& pairing : bestPairings(candidates)) {
        m_open[pairing.row].specks.push_back(specks[pairing.column]);
        m_open[pairing.row].missedInARow = 0;
        isTaken[pairing.column] = true;
    }
    return isTaken;
}

void SpeckTracker::close(Chain& chain) {
    if (chain.isAWalk()) {
        m_walks.push_back(std::move(chain));
    }
}

std::vector<Tracklet> SpeckTracker::finish(Frame end, std::span<const Tracklet> vehicles, int firstNumber) {
    for (Chain& chain : std::exchange(m_open, {})) {
        close(chain);
    }
    std::vector<Tracklet> people;
    for (Chain& walk : std::exchange(m_walks, {})) {
        // At both of its ends.
        for (int turn = 0; turn < 2; ++turn) {
            walk.continueInto(vehicles);
            std::ranges::reverse(walk.specks);
        }
        // One pixel more or less would change a speck's size by a third.
        std::vector<double> sides(walk.specks.size());
        std::ranges::transform(walk.specks, sides.begin(),
                               [](const Speck& speck) { return std::max(speck.box.w, speck.box.h); });
        const double side = median(sides);
        Tracklet person{.name = QString::number(firstNumber + std::ssize(people)), .classes = {{nameOf(Kind::Person)}}};
        for (const auto& [box, frame, time] : walk.specks) {
            person.boxes.push_back({.frame = frame,
                                    .box = {box.centreX() - side / 2, box.centreY() - side / 2, side, side},
                                    .score = walkerScore});
        }
        std::erase_if(person.boxes, [&](const TrackBox& seen) { return seen.frame >= end; });
        people.push_back(std::move(person));
    }
    return people;
}

} // namespace stakeout::perception

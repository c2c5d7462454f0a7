#include "perception/interpretation/vehicle_parts.h"

#include "perception/boxes.h"

#include <QPointF>

namespace stakeout::perception {
namespace {

constexpr double touchingGap = 0.22;
constexpr double leastJointFill = 0.68;
constexpr double togetherShare = 0.8;
/// How far they must have gone together, in sizes of the larger, and what share of that they may drift apart.
constexpr double leastJointTravel = 0.4;
constexpr double mostDriftShare = 0.25;
constexpr int stepsPerDrift = 4;
bool mayBePart(const Fragment& path) {
    return !path.observations.empty() && !path.isNamed() && !path.gait.hasLimbs() && !path.shape.mostlyHadAHead();
}

/// Calls `visit` with the two observations of each frame that both tracks have.
template <typename Path, typename Visit>
void forEachSharedFrame(Path& earlier, const Fragment& later, const Visit& visit) {
    auto own = earlier.observations.begin();
    for (const Observation& other : later.observations) {
        own = std::ranges::lower_bound(own, earlier.observations.end(), other.frame, {}, &Observation::frame);
        if (own != earlier.observations.end() && own->frame == other.frame) {
            visit(*own, other);
        }
    }
}

bool shareAFate(const Fragment& earlier, const Fragment& later) {
    int frames = 0;
    int together = 0;
    double travel = 0;
    double drift = 0;
    QPointF apart;
    forEachSharedFrame(earlier, later, [&](const Observation& a, const Observation& b) {
        ++frames;
        const double size = std::max(bodySize(a.box), bodySize(b.box));
        const bool touch = gapBetween(a.box, b.box) < touchingGap * size;
        const Box both = united(a.box, b.box);
        const bool fillOneBox = a.box.area() + b.box.area() - overlapArea(a.box, b.box) > leastJointFill * both.area();
        together += touch && fillOneBox && hasVehicleProportions(both) ? 1 : 0;
        if (a.step.isSeen() && b.step.isSeen()) {
            travel += std::max(a.step.distance(), b.step.distance()) / size;
            apart += QPointF(a.step.shiftX - b.step.shiftX, a.step.shiftY - b.step.shiftY) / size;
        }
        // The errors of single steps mostly cancel.
        if (frames % stepsPerDrift == 0) {
            drift += std::hypot(apart.x(), apart.y());
            apart = {};
        }
    });
    return together > togetherShare * frames && travel > leastJointTravel && drift < mostDriftShare * travel;
}

void absorbPart(Track& whole, Track& part) {
    forEachSharedFrame(whole.path, part.path, [](Observation& own, const Observation& other) {
        const Box both = united(own.box, other.box);
        own = own.step.isSeen() && (own.box.area() > other.box.area() || !other.step.isSeen()) ? own : other;
        own.box = both;
    });
    std::erase_if(part.path.observations, [&](const Observation& now) { return now.time <= whole.path.end(); });
    whole.path.append(std::exchange(part.path, {}));
    whole.confidence = std::max(whole.confidence, part.confidence);
}

} // namespace

void joinVehicleParts(std::vector<Track>& tracks) {
    for (auto whole = tracks.begin(); whole != tracks.end(); ++whole) {
        for (auto part = whole + 1; part != tracks.end() && mayBePart(whole->path); ++part) {
            if (!part->path.observations.empty() && part->path.start() > whole->path.end()) {
                break;
            }
            if (mayBePart(part->path) && shareAFate(whole->path, part->path)) {
                absorbPart(*whole, *part);
            }
        }
    }
    std::erase_if(tracks, [](const Track& track) { return track.path.observations.empty(); });
}

} // namespace stakeout::perception

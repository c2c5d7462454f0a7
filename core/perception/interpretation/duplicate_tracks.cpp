#include "perception/interpretation/duplicate_tracks.h"

#include "perception/boxes.h"
#include "perception/tracking/tuning.h"

#include <bitset>
#include <numeric>
#include <ranges>

namespace stakeout::perception {
namespace {

/// Of a track's life.
constexpr double duplicateShare = 0.6;
constexpr double duplicateOverlap = 0.5;
constexpr double otherKindDuplicateOverlap = 0.75;
constexpr double unnamedPartShare = 0.7;
/// A shadow or a reflection lies within this share of a thing's size around it.
constexpr double attachedMargin = 0.3;
constexpr double attachedShare = 0.5;
constexpr double muchWeakerVotes = 0.4;
/// A bag or a shadow beside someone is taken for a person now and then.
constexpr double seldomNamedShare = 0.25;
constexpr double surerVotesPerLook = 1.2;
constexpr Seconds parkedFor{0.5};
constexpr double frozenCorrelation = 0.97;
/// A satellite has this share of its box on its host at all times, and at most these shares of the host's votes.
constexpr double satelliteShare = 0.3;
constexpr double satelliteVotes = 0.25;
constexpr double satelliteVotesPerLook = 0.6;

using Rivals = std::vector<const Fragment*>;

double votesPerLook(const Fragment& path) {
    return path.votes() / double(path.observations.size());
}

/// A polished floor mirrors people below their feet.
bool isReflectionOf(const Fragment& host, const Observation& now) {
    const std::optional<Box> box = host.kind() == Kind::Person ? host.boxAt(now.time) : std::nullopt;
    return box && std::abs(now.box.y - box->bottom()) < attachedMargin * box->h &&
           shareWithin(now.box, grownBox({box->x, box->bottom(), box->w, box->h}, attachedMargin / 2)) > attachedShare;
}

/// Someone who walks over another's reflection can take over its track, or leave their own on it.
void trimReflections(Fragment& path, const Rivals& rivals) {
    std::vector<Observation>& observations = path.observations;
    const auto isReflected = [&](const Observation& now) {
        return std::ranges::any_of(rivals, [&](const Fragment* rival) { return isReflectionOf(*rival, now); });
    };
    const auto reflectedLooks = [&](const auto& first, const auto& last) {
        const auto named = std::ranges::find(first, last, BoxSource::Detector, &Observation::source);
        const auto looks = named - first;
        return double(std::count_if(first, named, isReflected)) > duplicateShare * double(looks) ? looks : 0;
    };
    if (path.isWellNamedPerson() && path.detections() > 1) {
        observations.resize(observations.size() - reflectedLooks(observations.rbegin(), observations.rend()));
        observations.erase(observations.begin(),
                           observations.begin() + reflectedLooks(observations.begin(), observations.end()));
    }
}

/// Whether `path` is, at one moment, no thing of its own beside a stronger track.
bool isExplainedBy(const Fragment& path, const Observation& now, const Fragment& stronger) {
    const std::optional<Box> other = stronger.boxAt(now.time);
    if (!other) {
        return false;
    }
    const Box& box = now.box;
    const double overlap = intersectionOverUnion(box, *other);
    const bool isSeldomNamed = path.kind() == Kind::Person && stronger.kind() == Kind::Person &&
                               votesPerLook(path) < seldomNamedShare * votesPerLook(stronger);
    if (path.isWellNamed() && !isSeldomNamed) {
        if (path.kind() != stronger.kind()) {
            return overlap > otherKindDuplicateOverlap;
        }
        const bool isNested = std::max(shareWithin(box, *other), shareWithin(*other, box)) > tuning::nestedShare;
        return overlap > duplicateOverlap || (isNested && path.votes() < muchWeakerVotes * stronger.votes());
    }
    const bool isParked = stronger.kind() != Kind::Person && other == stronger.boxAt(now.time - parkedFor);
    // Someone who gets out stirs. A windscreen does not.
    const bool isFrozen = now.step.state == PixelState::Still && now.step.correlation > frozenCorrelation;
    if (isParked && !isFrozen && box.area() < tuning::passerAreaShare * other->area()) {
        return false;
    }
    if (!stronger.isNamed()) {
        return shareWithin(box, *other) > unnamedPartShare || overlap > duplicateOverlap;
    }
    if (!path.isNamed() && isReflectionOf(stronger, now)) {
        return true;
    }
    return std::max(shareWithin(box, grownBox(*other, attachedMargin)), shareWithin(*other, box)) > attachedShare;
}

/// Whether a box lies wholly on others of its kind that the network was surer of, as one across two cars in a queue
/// does.
bool isCoveredBySurer(const Fragment& path, const Observation& now, const Rivals& rivals) {
    constexpr int gridSide = 6;
    std::bitset<std::size_t(gridSide) * gridSide> covered;
    for (const Fragment* rival : rivals) {
        const bool isSurer =
            rival->kind() == path.kind() && votesPerLook(*rival) > surerVotesPerLook * votesPerLook(path);
        const std::optional<Box> box = isSurer ? rival->boxAt(now.time) : std::nullopt;
        for (int row = 0; box && row < gridSide; ++row) {
            for (int column = 0; column < gridSide; ++column) {
                const double x = now.box.x + now.box.w * (column + 0.5) / gridSide;
                const double y = now.box.y + now.box.h * (row + 0.5) / gridSide;
                if (x > box->x && x < box->right() && y > box->y && y < box->bottom()) {
                    covered.set(row * gridSide + column);
                }
            }
        }
    }
    return double(covered.count()) > tuning::nestedShare * double(covered.size());
}

/// A network that doubts what it sees, only ever on one person and for a part of their stay, sees a part of them or
/// what they carry.
bool isSatelliteOf(const Fragment& path, const Fragment& host) {
    const auto isOnHost = [&](const Observation& now) {
        const std::optional<Box> box = host.boxAt(now.time);
        return box && shareWithin(now.box, grownBox(*box, attachedMargin)) > satelliteShare;
    };
    return path.kind() == Kind::Person && host.kind() == Kind::Person && path.isNamed() &&
           path.votes() < satelliteVotes * host.votes() &&
           votesPerLook(path) < satelliteVotesPerLook * votesPerLook(host) &&
           std::ranges::all_of(path.observations, isOnHost);
}

/// Someone who only ever shows in a vehicle's window is a part of it, and has not got in or out.
bool isOccupantOf(const Fragment& path, const Fragment& vehicle) {
    constexpr double windowShareOfHeight = 0.45;
    constexpr double sillShareOfHeight = 0.25;
    const auto isInWindow = [&](const Observation& now) {
        const std::optional<Box> box = vehicle.boxAt(now.time);
        return box && shareWithin(now.box, *box) > tuning::nestedShare && now.box.h < windowShareOfHeight * box->h &&
               now.box.bottom() < box->bottom() - sillShareOfHeight * box->h;
    };
    return path.isWellNamedPerson() && vehicle.isWellNamed() && vehicle.kind() == Kind::Vehicle &&
           std::ranges::all_of(path.observations, isInWindow);
}

bool isDuplicate(const Fragment& path, const Rivals& rivals) {
    if (std::ranges::any_of(
            rivals, [&](const Fragment* rival) { return isSatelliteOf(path, *rival) || isOccupantOf(path, *rival); })) {
        return true;
    }
    const auto isAccountedFor = [&](const Observation& now) {
        return (path.isWellNamed() && isCoveredBySurer(path, now, rivals)) ||
               std::ranges::any_of(rivals, [&](const Fragment* rival) { return isExplainedBy(path, now, *rival); });
    };
    // A sliver of a car may stay behind on the kerb, where nothing shows that it is there.
    auto counted = path.observations | std::views::filter([&](const Observation& now) {
                       return path.isWellNamed() || now.source != BoxSource::Carried || !now.step.isAtRest();
                   });
    return double(std::ranges::count_if(counted, isAccountedFor)) >
           duplicateShare * double(std::ranges::distance(counted));
}

} // namespace

void dropDuplicates(std::vector<Track>& tracks) {
    const auto strength = [&](std::size_t i) {
        const Fragment& path = tracks[i].path;
        return std::pair(path.isWellNamed() ? path.votes() : 0,
                         tracks[i].confidence * double(path.observations.size()));
    };
    std::vector<Box> hulls(tracks.size());
    std::ranges::transform(tracks, hulls.begin(), [](const Track& track) { return track.path.hull(); });
    std::vector<std::vector<std::size_t>> strongerThan(tracks.size());
    forEachConcurrent(tracks, [&](std::size_t a, std::size_t b) {
        if (overlapArea(grownBox(hulls[a], attachedMargin), hulls[b]) > 0) {
            const bool isFirstWeaker = strength(a) < strength(b);
            strongerThan[isFirstWeaker ? a : b].push_back(isFirstWeaker ? b : a);
        }
    });
    // Greedy suppression: only a track that is kept can account for a weaker one.
    std::vector<std::size_t> order(tracks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), strength);
    for (const std::size_t i : order) {
        Rivals rivals;
        for (const std::size_t rival : strongerThan[i]) {
            if (tracks[rival].confidence > 0) {
                rivals.push_back(&tracks[rival].path);
            }
        }
        trimReflections(tracks[i].path, rivals);
        tracks[i].confidence = isDuplicate(tracks[i].path, rivals) ? 0 : tracks[i].confidence;
    }
    std::erase_if(tracks, [](const Track& track) { return track.confidence == 0; });
    std::ranges::stable_sort(tracks, {}, [](const Track& track) { return track.path.start(); });
}

} // namespace stakeout::perception

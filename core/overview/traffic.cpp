#include "overview/traffic.h"

namespace stakeout::overview {
namespace {

void addDwelling(Traffic& traffic, const Path& path) {
    for (const Leg& leg : path) {
        const int steps =
            1 + int(std::max(std::abs(leg.line.dx()) * Traffic::columns, std::abs(leg.line.dy()) * Traffic::rows));
        const Seconds share = leg.time.length() / steps;
        for (int step = 0; step < steps; ++step) {
            traffic.dwelling[Traffic::cellAt(leg.line.pointAt((step + 0.5) / steps))] += share;
        }
    }
}

} // namespace

Traffic trafficOf(const Census& census, std::span<const int> sightings, int lane, std::optional<TimeSpan> period,
                  std::size_t mostTrails, const Progress& progress) {
    const std::vector<Sighting>& all = census.sightings().all;
    enum class Need : std::uint8_t { None, Dwelling, TrailToo };
    std::vector<Need> needs(all.size());
    Traffic traffic;
    for (const int position : sightings) {
        if (census.laneOf(all[position]) == lane) {
            needs[position] = std::size_t(traffic.entities++) < mostTrails ? Need::TrailToo : Need::Dwelling;
        }
    }
    PathReader reader(census);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (needs[i] != Need::None) {
            progress.throwIfCancelled();
            const Path path = partWithin(reader.pathOf(all[i]), period);
            addDwelling(traffic, path);
            if (needs[i] == Need::TrailToo) {
                traffic.trails.push_back(trailOf(path, all[i].kind));
            }
        }
    }
    return traffic;
}

FloorTrail trailOf(const Path& path, Kind kind) {
    FloorTrail trail{.kind = kind};
    for (const Leg& leg : path) {
        if (trail.pieces.empty() || trail.pieces.back().back() != leg.line.p1()) {
            trail.pieces.push_back({leg.line.p1()});
        }
        if (!leg.line.isNull()) {
            trail.pieces.back().push_back(leg.line.p2());
        }
    }
    return trail;
}

} // namespace stakeout::overview

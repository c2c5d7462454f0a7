#include "search/zones.h"

namespace stakeout::search {
namespace {

/// A zone in the pixels of one video.
class PlacedZone {
public:
    PlacedZone(const Zone& zone, const Video& video) : m_zone(zone), m_video(video) {}

    /// In body sizes: positive inside an area, or to the right of a line.
    float signedDistance(const index::Observation& observation) const {
        const QPointF feet = feetOf(observation);
        if (m_zone.isLine()) {
            const QPointF along = corner(1) - corner(0);
            return float(crossProduct(along, feet - corner(0)) / (std::hypot(along.x(), along.y()) + 1e-9)) /
                   observation.size();
        }
        return float(m_zone.depthOf(feet, QSizeF(m_video.width, m_video.height))) / observation.size();
    }

    /// In body sizes, from the line as drawn and not from its continuation.
    float distanceToLine(const index::Observation& observation) const {
        return float(distanceToSegment(feetOf(observation), corner(0), corner(1))) / observation.size();
    }

    /// Whether a step that changes sides does so between the line's ends. An area has no ends.
    bool isCrossedBy(const index::Observation& from, const index::Observation& to) const {
        const QPointF step = feetOf(to) - feetOf(from);
        return !m_zone.isLine() ||
               crossProduct(step, corner(0) - feetOf(from)) * crossProduct(step, corner(1) - feetOf(from)) <= 0;
    }

private:
    static QPointF feetOf(const index::Observation& observation) {
        return {observation.body().x, observation.body().bottom()};
    }
    QPointF corner(std::size_t i) const {
        return {m_zone.points[i].x() * m_video.width, m_zone.points[i].y() * m_video.height};
    }

    const Zone& m_zone;
    const Video& m_video;
};

/// The same entity two seconds earlier or later, or as far that way as it exists.
index::Observation twoSecondsAway(index::TrackReader& reader, const index::Observation& observation, int direction) {
    for (const Tick ticks : {10, 6, 3, 1}) {
        if (const std::optional<index::Observation> there =
                reader.atTick(observation, observation.tick + direction * ticks)) {
            return *there;
        }
    }
    return observation;
}

} // namespace

const Zone* zoneFor(const CompiledZone& check, const index::Catalogue& catalogue, const index::ChunkEntry& chunk) {
    const auto zone = std::ranges::find(check.zones, catalogue.videos[chunk.video].camera, &Zone::camera);
    return zone != check.zones.end() && zone->points.size() >= 2 ? &*zone : nullptr;
}

float zoneProbability(index::TrackReader& reader, const CompiledZone& check, const index::Observation& observation) {
    const Zone* zone = zoneFor(check, reader.catalogue(), observation.chunk->entry());
    if (zone == nullptr) {
        return 0;
    }
    const PlacedZone placed(*zone, reader.catalogue().videos[observation.chunk->entry().video]);
    constexpr float sharpness = 30;
    const float distanceInside = placed.signedDistance(observation);
    if (check.test == query::ZoneTest::In) {
        return zone->isLine() ? 1 - exceeds(placed.distanceToLine(observation), 0.3F)
                              : sigmoid(sharpness * distanceInside);
    }
    const bool inwards = distanceInside > 0;
    const bool wantsInwards = check.test == query::ZoneTest::Enters || check.test == query::ZoneTest::CrossesForward;
    const std::optional<index::Observation> previous = reader.atTick(observation, observation.tick - 1);
    if ((check.test != query::ZoneTest::Crosses && inwards != wantsInwards) || !previous ||
        (placed.signedDistance(*previous) > 0) == inwards || !placed.isCrossedBy(*previous, observation)) {
        return 0;
    }
    // Hysteresis: jitter takes someone on the edge back and forth, so both sides must be reached by a margin.
    const float sign = inwards ? sharpness : -sharpness;
    return sigmoid(-sign * placed.signedDistance(twoSecondsAway(reader, *previous, -1)) - 2) *
           sigmoid(sign * placed.signedDistance(twoSecondsAway(reader, observation, 1)) - 2);
}

} // namespace stakeout::search

#include "search/zones.h"

#include <limits>

namespace stakeout {
namespace {

/// A zone in the pixels of one video.
class PlacedZone {
public:
    PlacedZone(const Zone& zone, const Video& video) : m_zone(zone), m_video(video) {}

    /// In body sizes: positive inside an area, or to the right of a line.
    float signedDistance(const Spot& spot) const {
        const QPointF feet = feetOf(spot);
        if (m_zone.isLine()) {
            const QPointF along = corner(1) - corner(0);
            return float(cross(along, feet - corner(0)) / (std::hypot(along.x(), along.y()) + 1e-9)) / spot.size();
        }
        bool inside = false;
        double distance = std::numeric_limits<double>::max();
        for (std::size_t i = 0; i < m_zone.points.size(); ++i) {
            const QPointF a = corner(i);
            const QPointF b = corner((i + 1) % m_zone.points.size());
            // The even-odd rule, with a ray along the row of the feet.
            inside ^= (a.y() > feet.y()) != (b.y() > feet.y()) && (cross(b - a, feet - a) > 0) == (b.y() > a.y());
            distance = std::min(distance, distanceToSegment(feet, a, b));
        }
        return float(inside ? distance : -distance) / spot.size();
    }

    /// In body sizes, from the line as drawn and not from its continuation.
    float distanceToLine(const Spot& spot) const {
        return float(distanceToSegment(feetOf(spot), corner(0), corner(1))) / spot.size();
    }

    /// Whether a step that changes sides does so between the line's ends. An area has no ends.
    bool isCrossedBy(const Spot& from, const Spot& to) const {
        const QPointF step = feetOf(to) - feetOf(from);
        return !m_zone.isLine() || cross(step, corner(0) - feetOf(from)) * cross(step, corner(1) - feetOf(from)) <= 0;
    }

private:
    static QPointF feetOf(const Spot& spot) { return {spot.body().x, spot.body().bottom()}; }
    static double cross(QPointF a, QPointF b) { return a.x() * b.y() - a.y() * b.x(); }
    static double distanceToSegment(QPointF point, QPointF a, QPointF b) {
        const double share = QPointF::dotProduct(point - a, b - a) / (QPointF::dotProduct(b - a, b - a) + 1e-9);
        const QPointF offset = a + (b - a) * std::clamp(share, 0.0, 1.0) - point;
        return std::sqrt(QPointF::dotProduct(offset, offset));
    }
    QPointF corner(std::size_t i) const {
        return {m_zone.points[i].x() * m_video.width, m_zone.points[i].y() * m_video.height};
    }

    const Zone& m_zone;
    const Video& m_video;
};

/// The same entity two seconds earlier or later, or as far that way as it exists.
Spot twoSecondsAway(TrackReader& reader, const Spot& spot, int direction) {
    for (const Tick ticks : {10, 6, 3, 1}) {
        if (const std::optional<Spot> there = reader.along(spot, spot.tick + direction * ticks)) {
            return *there;
        }
    }
    return spot;
}

} // namespace

const Zone* zoneFor(const CompiledZone& check, const Catalogue& catalogue, const StretchEntry& stretch) {
    const auto zone = std::ranges::find(check.zones, catalogue.videos[stretch.video].camera, &Zone::camera);
    return zone != check.zones.end() && zone->points.size() >= 2 ? &*zone : nullptr;
}

float zoneProbability(TrackReader& reader, const CompiledZone& check, const Spot& spot) {
    const Zone* zone = zoneFor(check, reader.catalogue(), spot.stretch->entry());
    if (zone == nullptr) {
        return 0;
    }
    const PlacedZone placed(*zone, reader.catalogue().videos[spot.stretch->entry().video]);
    constexpr float sharpness = 30;
    const float distanceInside = placed.signedDistance(spot);
    if (check.test == ZoneTest::In) {
        return zone->isLine() ? 1 - exceeds(placed.distanceToLine(spot), 0.3F) : sigmoid(sharpness * distanceInside);
    }
    const bool inwards = distanceInside > 0;
    const bool wantsInwards = check.test == ZoneTest::Enters || check.test == ZoneTest::CrossesForward;
    const std::optional<Spot> previous = reader.along(spot, spot.tick - 1);
    if ((check.test != ZoneTest::Crosses && inwards != wantsInwards) || !previous ||
        (placed.signedDistance(*previous) > 0) == inwards || !placed.isCrossedBy(*previous, spot)) {
        return 0;
    }
    // Hysteresis: jitter takes someone on the edge back and forth, so both sides must be reached by a margin.
    const float sign = inwards ? sharpness : -sharpness;
    return sigmoid(-sign * placed.signedDistance(twoSecondsAway(reader, *previous, -1)) - 2) *
           sigmoid(sign * placed.signedDistance(twoSecondsAway(reader, spot, 1)) - 2);
}

} // namespace stakeout

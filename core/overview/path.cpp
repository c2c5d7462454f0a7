#include "overview/path.h"

#include "index/catalogue.h"
#include "index/index.h"

#include <cmath>

namespace stakeout::overview {
namespace {

/// The first share of the line, from `least` on, that lies within reach of a point.
std::optional<double> firstShareNear(const QLineF& line, double least, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const QPointF offset = line.pointAt(least) - point;
    const double outside = QPointF::dotProduct(offset, offset) - Stroke::reach * Stroke::reach;
    if (outside <= 0) {
        return least;
    }
    // Where a ray enters a circle.
    const double squaredLength = QPointF::dotProduct(along, along);
    const double towards = -QPointF::dotProduct(offset, along);
    const double discriminant = towards * towards - squaredLength * outside;
    if (towards <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const double share = least + (towards - std::sqrt(discriminant)) / squaredLength;
    return share <= 1 ? std::optional(share) : std::nullopt;
}

} // namespace

Path PathReader::pathOf(const Sighting& sighting) {
    const index::Catalogue& catalogue = m_census.index().catalogue();
    const std::span<const SliceAddress> slices = sighting.slices.of(m_census.sightings().slices);
    m_chunks.erase(m_chunks.begin(), m_chunks.lower_bound(slices.front().chunk));
    Path path;
    std::optional<std::pair<QPointF, Seconds>> last;
    for (const SliceAddress address : slices) {
        const index::ChunkEntry& chunk = catalogue.chunks[address.chunk];
        if (!m_chunks.contains(address.chunk)) {
            m_chunks.emplace(address.chunk, m_reader.paths(chunk));
        }
        const Seconds start = m_census.axis().spanOf(chunk.video).from + timeOf(catalogue.ticksIntoVideo(chunk));
        for (const index::PathPoint& point : m_chunks[address.chunk].of(address.slice)) {
            const Seconds time = start + timeOf(point.tick);
            // A point on a chunk's first tick goes on from the chunk before.
            const bool goesOn = last && (point.isJoined != 0 || (point.tick == 0 && time - last->second < Seconds(2)));
            const auto [from, since] = goesOn ? *last : std::pair(point.position(), time);
            path.push_back({{from, point.position()}, {std::min(since, time), time}});
            last = {point.position(), time};
        }
    }
    return path;
}

Path partWithin(Path path, std::optional<TimeSpan> period) {
    if (!period) {
        return path;
    }
    std::erase_if(path, [&](const Leg& leg) { return leg.time.to < period->from || leg.time.from >= period->to; });
    for (Leg& leg : path) {
        if (leg.time.length() > Seconds(0)) {
            const TimeSpan kept{std::max(leg.time.from, period->from), std::min(leg.time.to, period->to)};
            const auto at = [&](Seconds time) { return leg.line.pointAt((time - leg.time.from) / leg.time.length()); };
            leg = {{at(kept.from), at(kept.to)}, kept};
        }
    }
    return path;
}

bool meets(const Path& path, const Zone& zone) {
    return std::ranges::any_of(path, [&](const Leg& leg) {
        for (std::size_t i = 0; i < (zone.isLine() ? 1 : zone.points.size()); ++i) {
            if (leg.line.intersects({zone.points[i], zone.points[(i + 1) % zone.points.size()]}) ==
                QLineF::BoundedIntersection) {
                return true;
            }
        }
        return !zone.isLine() && zone.depthOf(leg.line.p1(), {1, 1}) > 0;
    });
}

// A greedy match, as in deciding a Fréchet distance: each point of the stroke takes the earliest place that will do.
bool follows(const Path& path, const Stroke& stroke, QSizeF picture) {
    const QSizeF unit = picture / std::hypot(picture.width(), picture.height());
    const auto scaled = [&](QPointF point) { return QPointF(point.x() * unit.width(), point.y() * unit.height()); };
    auto leg = path.begin();
    double share = 0;
    const auto reaches = [&](QPointF point) {
        for (; leg != path.end(); ++leg, share = 0) {
            if (const auto found = firstShareNear({scaled(leg->line.p1()), scaled(leg->line.p2())}, share, point)) {
                share = *found;
                return true;
            }
        }
        return false;
    };
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
        const QLineF part(scaled(stroke.points[i == 0 ? 0 : i - 1]), scaled(stroke.points[i]));
        const int steps = 1 + int(2 * part.length() / Stroke::reach);
        for (int step = 1; step <= steps; ++step) {
            if (!reaches(part.pointAt(double(step) / steps))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace stakeout::overview

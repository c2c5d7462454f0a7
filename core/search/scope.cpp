#include "search/scope.h"

#include "index/index.h"
#include "scene/error.h"
#include "scene/names.h"

#include <QDateTime>

namespace stakeout::search {
namespace {

QSet<QString> camerasInScope(const query::Scope& scope, const std::vector<Video>& videos) {
    if (scope.cameras.isEmpty()) {
        return {};
    }
    QStringList filmed = namesOf(videos, &Video::camera);
    filmed.removeDuplicates();
    QSet<QString> cameras;
    for (const QString& name : scope.cameras) {
        const QStringList meant = namesMeantBy(name, filmed);
        if (meant.isEmpty()) {
            constexpr int maxListed = 10;
            const QString listed = filmed.mid(0, maxListed).join(", ") + (filmed.size() > maxListed ? ", …" : "");
            throw Error(Text::tr("The query is limited to the camera \"%1\", from which the archive has no footage. "
                                 "Take it out of the query's scope, or name one of these: %2")
                            .arg(name, listed));
        }
        cameras.unite({meant.begin(), meant.end()});
    }
    return cameras;
}

std::vector<TickSpan> spansWithout(const std::vector<TickSpan>& spans, TickSpan hole) {
    std::vector<TickSpan> rest;
    for (const TickSpan span : spans) {
        rest.push_back(span.within({span.first, hole.first - 1}));
        rest.push_back(span.within({hole.last + 1, span.last}));
    }
    std::erase_if(rest, std::mem_fn(&TickSpan::isEmpty));
    return rest;
}

} // namespace

QStringList zonesLackedBy(const QString& camera, const query::Query& query, const std::vector<Zone>& zones) {
    QStringList lacked;
    for (const query::Node& node : query.nodes) {
        for (const query::ZoneCondition& condition : node.zones) {
            if (std::ranges::none_of(zones, [&](const Zone& zone) {
                    return zone.camera == camera && !zone.isIgnored &&
                           zone.name.compare(condition.zone, Qt::CaseInsensitive) == 0;
                })) {
                lacked << condition.zone;
            }
        }
    }
    lacked.removeDuplicates();
    return lacked;
}

std::optional<query::Query> limitedToCamerasWithZones(query::Query query, const index::Index& index) {
    if (std::ranges::all_of(query.nodes, [](const query::Node& node) { return node.zones.empty(); })) {
        return query;
    }
    const std::vector<Zone> zones = index.zones();
    QStringList cameras = query.scope.cameras.isEmpty() ? namesOf(index.videos(), &Video::camera)
                                                        : camerasInScope(query.scope, index.videos()).values();
    cameras.removeDuplicates();
    cameras.removeIf([&](const QString& camera) { return !zonesLackedBy(camera, query, zones).isEmpty(); });
    query.scope.cameras = cameras;
    return cameras.isEmpty() ? std::nullopt : std::optional(query);
}

ScopeFilter::ScopeFilter(const query::Scope& scope, const index::Catalogue& catalogue,
                         const std::vector<Camera>& cameras)
    : m_scope(scope), m_catalogue(catalogue), m_cameras(camerasInScope(scope, catalogue.videos)),
      m_limitsTime(scope.limitsTime()) {
    std::map<QString, QTimeZone> zones{{QString(), QTimeZone::utc()}};
    for (const Camera& camera : m_limitsTime ? std::span(cameras) : std::span<const Camera>()) {
        if (!zones.contains(camera.timeZone)) {
            zones[camera.timeZone] = QTimeZone(camera.timeZone.toUtf8());
        }
        m_clocks[camera.name] = {zones[camera.timeZone], camera.clockOffset};
    }
}

std::vector<TickSpan> ScopeFilter::spansOf(const index::ChunkEntry& chunk) const {
    std::vector<TickSpan> spans = spansAskedFor(chunk);
    for (const TickSpan blind : m_catalogue.blindSpansOfVideo[chunk.video]) {
        if (!blind.within(chunk.span).isEmpty()) {
            spans = spansWithout(spans, blind);
        }
    }
    return spans;
}

std::vector<TickSpan> ScopeFilter::spansAskedFor(const index::ChunkEntry& chunk) const {
    const Video& video = m_catalogue.videos[chunk.video];
    if (!m_cameras.isEmpty() && !m_cameras.contains(video.camera)) {
        return {};
    }
    if (!m_limitsTime) {
        return {chunk.span};
    }
    const auto clock = m_clocks.find(video.camera);
    if (!video.start || clock == m_clocks.end()) {
        return {};
    }
    const Tick intoVideo = m_catalogue.ticksIntoVideo(chunk);
    const auto start =
        std::chrono::round<std::chrono::milliseconds>(*video.start + clock->second.offset + timeOf(intoVideo));
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(start.time_since_epoch().count(), clock->second.zone);
    const auto firstTickFrom = [&](const QDateTime& instant) {
        const double ticks = std::ceil(double(local.msecsTo(instant)) * ticksPerSecond / 1000);
        return chunk.span.first + Tick(std::clamp(ticks, 0.0, double(chunk.span.count())));
    };
    const TickSpan period{m_scope.since.isValid() ? firstTickFrom(m_scope.since) : chunk.span.first,
                          m_scope.until.isValid() ? firstTickFrom(m_scope.until) - 1 : chunk.span.last};
    const auto tickOfDay = [](QTime time) { return ticksIn(std::chrono::milliseconds(time.msecsSinceStartOfDay())); };
    constexpr Tick dayTicks = 24 * 3600 * ticksPerSecond;
    const Tick from = m_scope.fromTime.isValid() ? tickOfDay(m_scope.fromTime) : 0;
    const Tick to = m_scope.toTime.isValid() ? tickOfDay(m_scope.toTime) : dayTicks - 1;
    const std::vector<TickSpan> hours =
        from <= to ? std::vector{TickSpan{from, to}} : std::vector{TickSpan{0, to}, TickSpan{from, dayTicks - 1}};
    std::vector<TickSpan> spans;
    for (const int daysOn : {0, 1}) {
        const QDate day = local.date().addDays(daysOn);
        if ((m_scope.firstDay.isValid() && day < m_scope.firstDay) ||
            (m_scope.lastDay.isValid() && day > m_scope.lastDay)) {
            continue;
        }
        for (const TickSpan part : hours) {
            const TickSpan span =
                part.shifted(chunk.span.first - tickOfDay(local.time()) + daysOn * dayTicks).within(period);
            if (!span.isEmpty()) {
                spans.push_back(span);
            }
        }
    }
    return spans;
}

} // namespace stakeout::search

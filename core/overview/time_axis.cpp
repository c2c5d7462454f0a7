#include "overview/time_axis.h"

#include "scene/clock.h"
#include "scene/error.h"
#include "scene/pauses.h"

#include <QCollator>

#include <map>

namespace stakeout::overview {

TimeAxis::TimeAxis(const std::vector<Video>& videos, const std::vector<Camera>& cameras)
    : m_laneOfVideo(videos.size()), m_spanOfVideo(videos.size()) {
    QHash<QString, Camera> cameraNamed;
    for (const Camera& camera : cameras) {
        cameraNamed.insert(camera.name, camera);
    }
    struct CameraVideos {
        std::vector<int> dated;
        std::vector<int> undated;
    };
    QHash<QString, CameraVideos> byCamera;
    std::optional<Seconds> earliest;
    for (int i = 0; i < std::ssize(videos); ++i) {
        const Video& video = videos[i];
        CameraVideos& own = byCamera[video.camera];
        (video.start ? own.dated : own.undated).push_back(i);
        if (video.start) {
            const Seconds start = video.start->time_since_epoch() + cameraNamed[video.camera].clockOffset;
            m_spanOfVideo[i] = {start, start + video.duration()};
            earliest = std::min(earliest.value_or(start), start);
        }
    }
    m_whole.from = m_whole.to = earliest.value_or(Seconds(0));

    QStringList names = byCamera.keys();
    // The C locale does not sort by numbers.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(names, [&](const QString& a, const QString& b) { return collator.compare(a, b) < 0; });
    std::map<QString, QTimeZone> zones{{QString(), QTimeZone::utc()}};
    for (const QString& name : std::as_const(names)) {
        CameraVideos& own = byCamera[name];
        if (!own.dated.empty()) {
            const QString& zone = cameraNamed[name].timeZone;
            if (!zones.contains(zone)) {
                zones[zone] = QTimeZone(zone.toUtf8());
            }
            addLane({name, name, zones[zone], own.dated}, videos);
        }
        Seconds start = m_whole.from;
        for (const int video : own.undated) {
            m_spanOfVideo[video] = {start, start + videos[video].duration()};
            start = m_spanOfVideo[video].to;
        }
        if (!own.undated.empty()) {
            addLane({name, own.dated.empty() ? name : Text::tr("%1 (no date)").arg(name), {}, own.undated}, videos);
        }
    }
}

void TimeAxis::addLane(Lane lane, const std::vector<Video>& videos) {
    std::ranges::stable_sort(lane.videos, {}, [this](int video) { return m_spanOfVideo[video].from; });
    for (const int video : lane.videos) {
        m_laneOfVideo[video] = int(m_lanes.size());
        for (const Seconds start = m_spanOfVideo[video].from; const Burst& burst : burstsOf(videos[video])) {
            lane.recorded.push_back({start + burst.from, start + burst.to});
        }
    }
    lane.recorded = mergedSpans(std::move(lane.recorded), shortestRecordingGap);
    m_whole = m_whole.joined(lane.whole());
    m_lanes.push_back(std::move(lane));
}

std::optional<int> TimeAxis::laneTitled(const QString& title) const {
    const auto found = std::ranges::find(m_lanes, title, &Lane::title);
    return found != m_lanes.end() ? std::optional(int(found - m_lanes.begin())) : std::nullopt;
}

int TimeAxis::videoAt(int lane, Seconds time) const {
    return std::ranges::min(m_lanes[lane].videos, {}, [&](int video) {
        const TimeSpan span = m_spanOfVideo[video];
        return std::pair(!span.contains(time), std::max(span.from - time, time - span.to));
    });
}

QStringList TimeAxis::titlesFrom(int firstLane, int lastLane) const {
    const std::span lanes = std::span(m_lanes).subspan(firstLane, lastLane - firstLane + 1);
    const bool hasDates = std::ranges::any_of(lanes, &Lane::isDated);
    QStringList titles;
    for (const Lane& lane : lanes) {
        if (lane.isDated() == hasDates) {
            titles << lane.title;
        }
    }
    return titles.size() == std::ssize(m_lanes) ? QStringList() : titles;
}

query::Scope TimeAxis::scopeOf(const QStringList& titles, TimeSpan period) const {
    query::Scope scope;
    for (const Lane& lane : m_lanes) {
        const bool isNamed = titles.contains(lane.title);
        if (isNamed) {
            scope.cameras << lane.camera;
        }
        if ((isNamed || titles.isEmpty()) && lane.isDated() && !scope.hasPeriod()) {
            const auto withOffset = [&](Seconds time) {
                const QDateTime local = clockAt(time, lane.zone);
                return local.toOffsetFromUtc(local.offsetFromUtc());
            };
            scope.since = withOffset(period.from);
            scope.until = withOffset(period.to);
        }
    }
    return scope;
}

} // namespace stakeout::overview

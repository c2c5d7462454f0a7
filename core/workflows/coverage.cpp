#include "workflows/coverage.h"

#include "scene/clock.h"
#include "scene/names.h"
#include "scene/pauses.h"

#include <QHash>
#include <QTimeZone>

#include <cmath>

namespace stakeout::workflows {
namespace {

struct Interval {
    qint64 fromMs = 0;
    qint64 toMs = 0;
};

QTimeZone zoneOfCamera(const Camera& camera) {
    return camera.timeZone.isEmpty() ? QTimeZone::utc() : QTimeZone(camera.timeZone.toUtf8());
}

qint64 correctedMs(const Camera& camera, const Video& video, Seconds intoVideo) {
    return video.start->time_since_epoch().count() + std::llround(1000 * (camera.clockOffset + intoVideo).count());
}

bool meetsTimeOfDay(const RecordingGap& gap, const query::Scope& scope) {
    constexpr qint64 dayMs = 24 * 3600 * 1000;
    const qint64 opens = scope.fromTime.isValid() ? scope.fromTime.msecsSinceStartOfDay() : 0;
    const qint64 closes = scope.toTime.isValid() ? scope.toTime.msecsSinceStartOfDay() : dayMs;
    const qint64 openFor = closes > opens ? closes - opens : closes - opens + dayMs;
    const qint64 sinceOpening = (gap.from.time().msecsSinceStartOfDay() - opens + dayMs) % dayMs;
    return sinceOpening < openFor || sinceOpening + gap.from.msecsTo(gap.to) > dayMs;
}

std::vector<RecordingGap> gapsAmong(std::vector<Interval> recorded, const Camera& camera, const query::Scope& scope) {
    if (recorded.empty()) {
        return {};
    }
    std::ranges::sort(recorded, {}, &Interval::fromMs);
    const QTimeZone zone = zoneOfCamera(camera);
    qint64 reached =
        scope.firstDay.isValid() ? scope.firstDay.startOfDay(zone).toMSecsSinceEpoch() : recorded.front().fromMs;
    qint64 end = scope.lastDay.isValid() ? scope.lastDay.addDays(1).startOfDay(zone).toMSecsSinceEpoch()
                                         : std::ranges::max(recorded, {}, &Interval::toMs).toMs;
    if (scope.since.isValid()) {
        reached = std::max(scope.firstDay.isValid() ? reached : LLONG_MIN, scope.since.toMSecsSinceEpoch());
    }
    if (scope.until.isValid()) {
        end = std::min(scope.lastDay.isValid() ? end : LLONG_MAX, scope.until.toMSecsSinceEpoch());
    }
    recorded.push_back({end, end});
    std::vector<RecordingGap> gaps;
    for (const Interval& next : recorded) {
        const qint64 resumed = std::min(next.fromMs, end);
        if (std::chrono::milliseconds(resumed - reached) >= shortestRecordingGap) {
            gaps.push_back(
                {QDateTime::fromMSecsSinceEpoch(reached, zone), QDateTime::fromMSecsSinceEpoch(resumed, zone)});
        }
        reached = std::max(reached, next.toMs);
    }
    std::erase_if(gaps, [&](const RecordingGap& gap) { return !meetsTimeOfDay(gap, scope); });
    return gaps;
}

bool meetsScope(const CameraMove& move, const query::Scope& scope) {
    if (!move.from.isValid()) {
        return !scope.limitsTime();
    }
    const QDateTime to = move.from.addMSecs(std::llround(1000 * move.length.count()));
    return !(scope.since.isValid() && to <= scope.since) && !(scope.until.isValid() && move.from >= scope.until) &&
           !(scope.firstDay.isValid() && to.date() < scope.firstDay) &&
           !(scope.lastDay.isValid() && move.from.date() > scope.lastDay) && meetsTimeOfDay({move.from, to}, scope);
}

void addMoves(CameraCoverage& coverage, const Camera& camera, const Video& video, const query::Scope& scope) {
    for (const FrameSpan frames : video.cameraMoves) {
        const CameraMove move{video.name, frames, video.timeOf(frames.last + 1) - video.timeOf(frames.first),
                              cameraTimeOf(camera, video, frames.first)};
        if (meetsScope(move, scope)) {
            coverage.moves.push_back(move);
            coverage.moving += move.length;
        }
    }
}

} // namespace

QDateTime cameraTimeOf(const Camera& camera, const Video& video, Frame frame) {
    return video.start
               ? QDateTime::fromMSecsSinceEpoch(correctedMs(camera, video, video.timeOf(frame)), zoneOfCamera(camera))
               : QDateTime();
}

std::vector<CameraCoverage> coverageOf(const std::vector<Camera>& cameras, const std::vector<Video>& videos,
                                       const query::Scope& scope) {
    QHash<QString, std::vector<const Video*>> byCamera;
    for (const Video& video : videos) {
        byCamera[video.camera].push_back(&video);
    }
    QStringList inScope;
    for (const QString& name : scope.cameras) {
        inScope += namesMeantBy(name, byCamera.keys());
    }
    std::vector<CameraCoverage> all;
    for (const Camera& camera : cameras) {
        if (!scope.cameras.isEmpty() && !inScope.contains(camera.name)) {
            continue;
        }
        CameraCoverage& coverage = all.emplace_back(CameraCoverage{.camera = camera.name});
        std::vector<Interval> recorded;
        for (const Video* video : byCamera.value(camera.name)) {
            ++coverage.videos;
            addMoves(coverage, camera, *video, scope);
            if (video->lackedModel) {
                coverage.videosWithoutModel << video->name;
            }
            const bool isDated = video->start && video->startSource != StartSource::Assumed;
            coverage.undatedVideos += isDated ? 0 : 1;
            for (const Burst& burst : burstsOf(*video)) {
                coverage.recorded += burst.to - burst.from;
                if (isDated) {
                    recorded.push_back(
                        {correctedMs(camera, *video, burst.from), correctedMs(camera, *video, burst.to)});
                }
            }
        }
        coverage.gaps = gapsAmong(std::move(recorded), camera, scope);
    }
    return all;
}

} // namespace stakeout::workflows

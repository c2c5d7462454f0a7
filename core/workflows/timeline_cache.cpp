#include "workflows/timeline_cache.h"

#include "archive/archive.h"

namespace stakeout::workflows {

TimelineCache::TimelineCache(QString archivePath) : m_path(std::move(archivePath)) {}

TimelineCache::~TimelineCache() = default;

archive::Archive& TimelineCache::archive() {
    if (m_archive) {
        return *m_archive;
    }
    auto opened = std::make_unique<archive::Archive>(m_path);
    std::vector<Video> videos = opened->videos();
    QHash<QString, Camera> cameras;
    for (const Camera& camera : opened->cameras()) {
        cameras.insert(camera.name, camera);
    }
    std::vector<Recording> recordings = recordingsOf(videos);
    std::ranges::stable_sort(recordings, {}, [&](const Recording& recording) {
        return std::tie(videos[recording.front()].camera, videos[recording.front()].start);
    });
    for (const Recording& recording : recordings) {
        std::vector<Video> files;
        for (const std::size_t position : recording) {
            m_timelineOfVideo.insert(videos[position].name, m_timelines.size());
            files.push_back(std::move(videos[position]));
        }
        const Camera camera = cameras.value(files.front().camera);
        m_timelines.push_back(std::make_shared<const media::RecordingTimeline>(std::move(files), camera));
    }
    m_archive = std::move(opened);
    return *m_archive;
}

std::shared_ptr<const media::RecordingTimeline> TimelineCache::timelineOf(const QString& video) {
    const std::scoped_lock lock(m_mutex);
    archive();
    if (!m_timelineOfVideo.contains(video)) {
        throw Error(Text::tr("%1 has no video called “%2”.").arg(m_path, video));
    }
    return m_timelines[m_timelineOfVideo.value(video)];
}

std::vector<std::shared_ptr<const media::RecordingTimeline>> TimelineCache::all() {
    const std::scoped_lock lock(m_mutex);
    archive();
    return m_timelines;
}

std::vector<Zone> TimelineCache::zonesOf(const QString& camera) {
    const std::scoped_lock lock(m_mutex);
    std::vector<Zone> zones = archive().zones();
    std::erase_if(zones, [&](const Zone& zone) { return zone.camera != camera; });
    return zones;
}

std::vector<Tracklet> TimelineCache::tracklets(VideoId video, FrameSpan span) {
    const std::scoped_lock lock(m_mutex);
    return archive().tracklets(video, span);
}

Tracklet TimelineCache::tracklet(TrackletId id) {
    const std::scoped_lock lock(m_mutex);
    if (std::optional<Tracklet> found = archive().tracklet(id)) {
        return std::move(*found);
    }
    throw Error(Text::tr("That track is no longer in %1. Search again.").arg(m_path));
}

media::TrackLoader TimelineCache::trackLoader() {
    return std::bind_front(&TimelineCache::tracklets, shared_from_this());
}

} // namespace stakeout::workflows

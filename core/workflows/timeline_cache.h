#pragma once

#include "media/frame_renderer.h"
#include "scene/zone.h"

#include <mutex>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// An archive's recordings, ready to be shown. It opens the archive on first use, and any thread may call it.
/// It does not see later changes to the videos: make another.
class TimelineCache : public std::enable_shared_from_this<TimelineCache> {
public:
    explicit TimelineCache(QString archivePath);
    ~TimelineCache();

    /// The recording that holds a video. Throws Error if there is no such video.
    std::shared_ptr<const media::RecordingTimeline> timelineOf(const QString& video);
    /// Every recording, by camera and time.
    std::vector<std::shared_ptr<const media::RecordingTimeline>> all();
    std::vector<Zone> zonesOf(const QString& camera);
    std::vector<Tracklet> tracklets(VideoId video, FrameSpan span);
    /// With all its boxes. Throws Error if it is gone.
    Tracklet tracklet(TrackletId id);
    /// It keeps this object alive, which must be held by a shared_ptr.
    media::TrackLoader trackLoader();

private:
    archive::Archive& archive();

    QString m_path;
    std::mutex m_mutex;
    std::unique_ptr<archive::Archive> m_archive;
    std::vector<std::shared_ptr<const media::RecordingTimeline>> m_timelines;
    QHash<QString, std::size_t> m_timelineOfVideo;
};

} // namespace stakeout::workflows

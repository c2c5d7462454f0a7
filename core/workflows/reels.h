#pragma once

#include "media/projector.h"
#include "scene/zone.h"

#include <mutex>

namespace stakeout {

class Archive;

/// An archive's recordings, ready to be shown. It opens the archive on first use, and any thread may call it.
/// It does not see later changes to the videos: make another.
class Reels : public std::enable_shared_from_this<Reels> {
public:
    explicit Reels(QString archivePath);
    ~Reels();

    /// The recording that holds a video. Throws Error if there is no such video.
    std::shared_ptr<const Reel> reelOf(const QString& video);
    /// Every recording, by camera and time.
    std::vector<std::shared_ptr<const Reel>> all();
    std::vector<Zone> zonesOf(const QString& camera);
    std::vector<Tracklet> tracklets(VideoId video, FrameSpan span);
    /// With all its boxes. Throws Error if it is gone.
    Tracklet tracklet(TrackletId id);
    /// It keeps this object alive, which must be held by a shared_ptr.
    TrackLoader trackLoader();

private:
    Archive& archive();

    QString m_path;
    std::mutex m_mutex;
    std::unique_ptr<Archive> m_archive;
    std::vector<std::shared_ptr<const Reel>> m_reels;
    QHash<QString, std::size_t> m_reelOfVideo;
};

} // namespace stakeout

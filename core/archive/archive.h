#pragma once

#include "scene/mark.h"
#include "scene/video.h"
#include "scene/zone.h"

#include <memory>

namespace stakeout {

class Database;

/// One connection to an archive, for one thread at a time. Failures are thrown as Error.
class Archive {
public:
    enum class Mode { CreateIfAbsent, MustExist };

    explicit Archive(const QString& path, Mode mode = Mode::MustExist);
    Archive(Archive&&) noexcept;
    Archive& operator=(Archive&&) noexcept;
    ~Archive();

    QString path() const;
    bool isReadOnly() const;
    /// For the other files of this folder.
    Database& database() const;

    /// Stores a video and its tracks whole, or not at all. The same content again changes nothing.
    VideoId addVideo(const TrackedVideo& tracked);
    /// Ordered by name.
    std::vector<Video> videos() const;
    std::vector<Camera> cameras() const;
    std::vector<Zone> zones() const;
    /// The tracklets whose span meets `span`, with their boxes inside it and the nearest one on each side.
    std::vector<Tracklet> tracklets(VideoId video, std::optional<FrameSpan> span = std::nullopt) const;

private:
    std::unique_ptr<Database> m_database;
};

} // namespace stakeout

#pragma once

#include "scene/tracklet.h"
#include "scene/units.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace stakeout {

using UtcTime = std::chrono::sys_time<std::chrono::milliseconds>;

enum class StartSource : std::uint8_t { Unknown, Assumed, FileName, Metadata, User };

struct Camera {
    QString name;
    /// An IANA name. Empty means UTC.
    QString timeZone;
    /// Added to the start of each of the camera's videos to correct its clock.
    Seconds clockOffset{0};

    bool operator==(const Camera&) const = default;
};

struct Video {
    /// Set by the archive.
    VideoId id;
    /// Unique in an archive.
    QString name;
    QString camera;
    double fps = 0;
    int width = 0;
    int height = 0;
    std::int32_t frames = 0;
    /// By the camera's own clock.
    std::optional<UtcTime> start;
    StartSource startSource = StartSource::Unknown;
    /// The footage. Empty where there are only tracks.
    QString path;
    QByteArray footageSha256;
    /// What made the tracks: a detector, or the format that they were imported from.
    QString detector;
    /// The arithmetic of the network that made the tracks, such as "f32" or "bf16". Empty if there was none.
    QString precision;
    /// Whether the motion detector made the tracks only because no model could be had.
    bool lackedModel = false;
    /// Set by the archive, and different whenever the video's tracks or timing are.
    std::int64_t revision = 0;
    /// When the camera panned, zoomed or was knocked. Nothing was tracked then.
    std::vector<FrameSpan> cameraMoves;
    /// Each frame's time from the first. Null where frames follow evenly at `fps`.
    std::shared_ptr<const std::vector<Seconds>> frameTimes;

    Seconds timeOf(Frame frame) const;
    /// The frame nearest to a time, within the video.
    Frame frameAt(Seconds time) const;
    Seconds duration() const { return timeOf(Frame(frames)); }
};

struct TrackedVideo {
    Video video;
    std::vector<Tracklet> tracklets;
};

/// A camera's files that follow with no gap or overlap, as positions in the list that they came from.
using Recording = std::vector<std::size_t>;

/// Ordered by the name of each recording's first video.
std::vector<Recording> recordingsOf(const std::vector<Video>& videos);

} // namespace stakeout

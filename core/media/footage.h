#pragma once

#include "media/clock_reading.h"
#include "media/frame_index.h"
#include "media/image_sequence.h"
#include "scene/error.h"
#include "scene/progress.h"
#include "scene/video.h"

#include <QSize>
#include <QStringList>

namespace stakeout::media {

/// The footage has no timestamps (a raw stream, or a folder of images), and no frame rate was given.
class RateNeeded : public Error {
    using Error::Error;
};

/// A video file, or a folder of images, with every frame numbered and timed. Cheap to copy; any thread may use it.
class Footage {
public:
    /// Reads the file through once without decoding it, unless its index is in the user's cache.
    /// `fps` is used only where there are no timestamps. Throws Error, RateNeeded or Cancelled.
    explicit Footage(const QString& path, std::optional<double> fps = std::nullopt, const Progress& progress = {});

    const QString& path() const { return m_path; }
    /// As shown: upright, with square pixels. Frames of any other size are scaled to this. All boxes refer to it.
    QSize size() const { return m_index->geometry.shown; }
    std::int32_t frames() const { return m_index->frames; }
    double fps() const { return m_fps; }
    /// From the first frame, and strictly rising.
    Seconds timeOf(Frame frame) const {
        return Video{.fps = m_fps, .frameTimes = {m_index, &m_index->times}}.timeOf(frame);
    }
    /// The last frame, not after `frame`, that decodes with no earlier one.
    Frame keyFrameBefore(Frame frame) const;
    /// Sentences for the user: the file is cut off, its clock jumps, and so on.
    QStringList notices() const;

    /// Fills in path, size, rate, frames, frame times and start; not the name, camera or hash.
    /// A time in the file's path is read in `timeZone` (an IANA name; empty means UTC).
    Video describe(const QString& timeZone = {}) const;
    /// The same, where its path has been read together with others.
    Video describe(const QString& timeZone, std::optional<ClockReading> named) const;

    /// For the other files of this folder.
    const FrameIndex& index() const { return *m_index; }

private:
    QString m_path;
    std::shared_ptr<const FrameIndex> m_index;
    double m_fps;
};

/// Whether a file's name ends as video files' names do.
bool hasVideoSuffix(const QString& path);

/// The 32 bytes of a file's SHA-256. For a folder, that of its images one after another.
QByteArray footageSha256(const QString& path, const Progress& progress = {});

} // namespace stakeout::media

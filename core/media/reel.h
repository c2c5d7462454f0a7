#pragma once

#include "media/frame_reader.h"

#include <future>

namespace stakeout::media {

/// Files of one picture size that follow each other without a gap, with their frames numbered and timed as if they were
/// one file.
class Reel {
public:
    explicit Reel(std::vector<Footage> files);

    const std::vector<Footage>& files() const { return m_files; }
    /// Only its size, rate, frames and frame times are set.
    const Video& video() const { return m_video; }
    QSize size() const { return m_files.front().size(); }
    FrameSpan framesOf(std::size_t file) const;
    std::size_t fileAt(Frame frame) const;
    Frame keyFrameBefore(Frame frame) const;
    /// The first frame of the next burst: of those after `frame`, the first before which the recorder paused or its
    /// clock leapt ahead. After the last pause, it is the end of the reel.
    Frame endOfBurst(Frame frame) const;

private:
    std::vector<Footage> m_files;
    Video m_video;
    std::vector<Frame> m_firstFrames;
    std::vector<Frame> m_burstEnds;
};

/// A FrameReader for a reel, which must outlive it. Use either next() or read().
class ReelReader {
public:
    ReelReader(const Reel& reel, FrameReaderOptions options);

    /// Unless it has one thread only, each file is begun while the one before is read, so that a cut is no stall.
    std::optional<Picture> next();
    /// Nothing if the rest of that frame's file is lost to damage.
    std::optional<Picture> read(Frame frame, const std::stop_token& stop);
    /// One for each file that next() has finished, empty if it had no damage.
    const QStringList& damageNotices() const { return m_damageNotices; }

private:
    struct BegunFile {
        FrameReader reader;
        std::optional<Picture> first;
    };

    FrameReader open(std::size_t file) const;
    BegunFile begin(std::size_t file) const;
    /// Moves on to that file.
    std::optional<Picture> firstPictureOf(std::size_t file);
    Picture onReel(const Picture& picture) const;

    const Reel& m_reel;
    FrameReaderOptions m_options;
    std::size_t m_file = 0;
    std::optional<FrameReader> m_reader;
    QStringList m_damageNotices;
    /// Last, since its thread uses the others.
    std::future<BegunFile> m_ahead;
};

} // namespace stakeout::media

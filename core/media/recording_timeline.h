#pragma once

#include "scene/return.h"
#include "scene/video.h"

#include <QDateTime>
#include <QHash>
#include <QSize>
#include <QTimeZone>

namespace stakeout::media {

/// A frame as its own video numbers it.
struct VideoFrame {
    const Video& video;
    Frame frame;
};

/// A recording as one run of frames, numbered on across the cuts between its files.
class RecordingTimeline {
public:
    /// In order of time, and not empty.
    explicit RecordingTimeline(std::vector<Video> videos, Camera camera = {});

    const Camera& camera() const { return m_camera; }
    QSize size() const { return {std::max(1, m_videos.front().width), std::max(1, m_videos.front().height)}; }
    FrameSpan whole() const { return {Frame(0), m_last}; }
    /// Each file's first frame.
    const std::vector<Frame>& cuts() const { return m_firstFrames; }

    VideoFrame locate(Frame frame) const;
    /// It must be one of this recording's.
    const Video& videoNamed(const QString& name) const { return m_videos.at(m_fileNamed.value(name, m_videos.size())); }
    /// Nothing for a video of another recording.
    std::optional<Frame> find(const QString& video, Frame frame) const;
    std::optional<FrameSpan> spanOf(const Return& found) const;
    /// One for each file that the span touches.
    std::vector<Volume> volumesOf(FrameSpan span, const Box& box) const;
    Volume longestVolumeOf(FrameSpan span, const Box& box) const;

    Seconds timeOf(Frame frame) const;
    /// The nearest frame, within the recording.
    Frame frameAt(Seconds time) const;
    Frame shifted(Frame frame, Seconds by) const { return frameAt(timeOf(frame) + by); }
    FrameSpan widened(FrameSpan span, Seconds by) const { return {shifted(span.first, -by), shifted(span.last, by)}; }

    /// Corrected by the camera's offset, and in its time zone. Invalid where the video's start is unknown.
    QDateTime clockAt(Frame frame) const;
    /// Date and time to a tenth of a second, marked if assumed; or else the time from the start of the video.
    QString timeText(Frame frame) const;

private:
    std::size_t fileAt(Frame frame) const;

    std::vector<Video> m_videos;
    Camera m_camera;
    QTimeZone m_zone;
    std::vector<Frame> m_firstFrames;
    std::vector<Seconds> m_startTimes;
    QHash<QString, std::size_t> m_fileNamed;
    Frame m_last;
};

/// "2:05" or "1:02:05", with tenths if asked for.
QString elapsedText(Seconds time, bool tenths = false);

} // namespace stakeout::media

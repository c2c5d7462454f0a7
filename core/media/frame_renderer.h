#pragma once

#include "media/annotated_frame.h"
#include "media/frame_reader.h"
#include "media/recording_timeline.h"

#include <QCache>

namespace stakeout::media {

/// Gives a video's tracklets that meet a span.
using TrackLoader = std::function<std::vector<Tracklet>(VideoId, FrameSpan)>;

struct RendererOptions {
    FrameReaderOptions reading;
    /// For decoded frames that may be wanted again.
    qsizetype cacheBytes = 0;
};

/// Makes annotated frames of a recording, opening its files and loading its tracks as they are needed. For one thread
/// at a time. Footage that cannot be read gives an annotated frame on plain ground. Each call throws Cancelled when
/// stopped.
class FrameRenderer {
public:
    FrameRenderer(std::shared_ptr<const RecordingTimeline> recording, TrackLoader loadTracks,
                  RendererOptions options = {});

    const RecordingTimeline& recording() const { return *m_recording; }

    /// The part `view` of the picture, with `scale` pixels to each of the video's.
    /// Where the frame is lost to damage, the annotated frame is of the next that is not.
    AnnotatedFrame render(Frame frame, const Highlight& highlight, const QRectF& view, double scale,
                          const std::stop_token& stop = {});

    /// `ideal`, unless it is slow to reach and `within` holds a key frame.
    Frame quickestFrame(Frame ideal, FrameSpan within, const std::stop_token& stop = {});
    /// Of a return's middle and its nodes' instants, the one that shows the most of them, and shows them together.
    Frame representativeFrame(const Return& found);
    /// The frame nearest to the first node's instant that shows a return's entities, and the box around them there.
    /// The box is empty if there is none within a few frames.
    std::pair<Frame, QRectF> nearestSight(const Return& found);
    /// The part of the picture around a return's entities on one frame, with the shape of `shape`.
    QRectF closeUp(Frame frame, const Return& found, QSizeF shape);
    /// Decodes a frame before it is wanted. Going backwards, those that lead up to it are kept too.
    void prepare(Frame frame, bool backwards, const std::stop_token& stop = {});

private:
    std::vector<TrackOverlay> highlightedAt(Frame frame, const Return& found);
    FrameReader* readerFor(const Video& video, const std::stop_token& stop);
    std::optional<Picture> pictureAt(Frame frame, const std::stop_token& stop);
    const std::vector<Tracklet>& tracksAround(const VideoFrame& place);

    std::shared_ptr<const RecordingTimeline> m_recording;
    TrackLoader m_loadTracks;
    FrameReaderOptions m_reading;
    const Video* m_openVideo = nullptr;
    std::optional<FrameReader> m_reader;
    QString m_problem;
    /// By the recording's frame.
    QCache<std::int32_t, Picture> m_pictures;
    /// By video and block of frames.
    QCache<std::pair<qint64, std::int32_t>, std::vector<Tracklet>> m_tracks{8};
};

} // namespace stakeout::media

#pragma once

#include "media/frame_reader.h"
#include "media/reel.h"
#include "media/shot.h"

#include <QCache>

namespace stakeout {

/// Gives a video's tracklets that meet a span.
using TrackLoader = std::function<std::vector<Tracklet>(VideoId, FrameSpan)>;

struct ProjectorOptions {
    FrameReaderOptions reading;
    /// For decoded frames that may be wanted again.
    qsizetype cacheBytes = 0;
};

/// Makes shots of a reel, opening its files and loading its tracks as they are needed. For one thread at a time.
/// Footage that cannot be read gives a shot on plain ground. Each call throws Cancelled when stopped.
class Projector {
public:
    Projector(std::shared_ptr<const Reel> reel, TrackLoader loadTracks, ProjectorOptions options = {});

    const Reel& reel() const { return *m_reel; }

    /// The part `view` of the picture, with `scale` pixels to each of the video's.
    /// Where the frame is lost to damage, the shot is of the next that is not.
    Shot shot(Frame frame, const Cast& cast, const QRectF& view, double scale, const std::stop_token& stop = {});

    /// `ideal`, unless it is slow to reach and `within` holds a key frame.
    Frame quickest(Frame ideal, FrameSpan within, const std::stop_token& stop = {});
    /// Of the instants of a return's nodes, the one that shows the most of them.
    Frame mostTelling(const Return& found);
    /// The part of the picture around the cast as it stands on one frame, with the shape of `shape`.
    QRectF closeUp(Frame frame, const Return& found, QSizeF shape);
    /// Decodes a frame before it is wanted. Going backwards, those that lead up to it are kept too.
    void prepare(Frame frame, bool backwards, const std::stop_token& stop = {});

private:
    std::vector<Figure> castAt(Frame frame, const Return& found);
    FrameReader* readerFor(const Video& video, const std::stop_token& stop);
    std::optional<Picture> pictureAt(Frame frame, const std::stop_token& stop);
    const std::vector<Tracklet>& tracksAround(const ReelPlace& place);

    std::shared_ptr<const Reel> m_reel;
    TrackLoader m_loadTracks;
    FrameReaderOptions m_reading;
    const Video* m_openVideo = nullptr;
    std::optional<FrameReader> m_reader;
    QString m_problem;
    /// By the reel's frame.
    QCache<std::int32_t, Picture> m_pictures;
    /// By video and block of frames.
    QCache<std::pair<qint64, std::int32_t>, std::vector<Tracklet>> m_tracks{8};
};

} // namespace stakeout

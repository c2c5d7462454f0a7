#pragma once

#include "media/frame_reader.h"
#include "media/packet_copy.h"
#include "media/video_writer.h"

namespace stakeout::media {

/// Does the work of a FrameReader, where each function is described.
class FrameDecoder {
public:
    virtual ~FrameDecoder() = default;

    virtual void seek(Frame frame) = 0;
    /// With `filtered`, frames that FrameReaderOptions::wanted rejects are passed over.
    virtual std::optional<Picture> next(bool filtered, const std::stop_token& stop) = 0;
    /// The earliest frame at which damage has been met.
    virtual std::optional<Frame> firstFault() const = 0;
};

/// Does the work of a VideoWriter.
class FrameEncoder {
public:
    virtual ~FrameEncoder() = default;

    virtual void write(const QImage& image, Seconds time) = 0;
    virtual void finish() = 0;
};

/// Everything that calls FFmpeg. It is a plug-in, built from media/ffmpeg/, because loading FFmpeg's libraries takes
/// longer than all the rest of start-up, and most commands never touch video.
class VideoBackend {
public:
    virtual ~VideoBackend() = default;

    virtual FrameIndex buildFrameIndex(const QString& path, const Progress& progress) const = 0;
    /// The first `count` of the video stream.
    virtual void visitPackets(const QString& path, std::int32_t count,
                              const std::function<void(QByteArrayView)>& visit) const = 0;
    virtual std::unique_ptr<FrameDecoder> openDecoder(const Footage& footage, FrameReaderOptions options) const = 0;
    virtual std::unique_ptr<FrameEncoder> openEncoder(const QString& path, QSize size, double fps,
                                                      const WriteOptions& options) const = 0;
    virtual CopiedClip copyPackets(const Footage& footage, FrameSpan span, const QString& stem,
                                   const Progress& progress) const = 0;
};

/// Loads the plug-in on first use. Throws Error if it or FFmpeg is missing.
const VideoBackend& videoBackend();

/// The plug-in's one export.
extern "C" Q_DECL_EXPORT const VideoBackend* stakeoutVideoBackend();

} // namespace stakeout::media

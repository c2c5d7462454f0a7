#pragma once

#include "media/backend.h"
#include "media/ffmpeg/muxer.h"

namespace stakeout::media {

/// Encodes images with x264, and muxes them into a file.
class H264Encoder : public FrameEncoder {
public:
    H264Encoder(const QString& path, QSize size, double fps, const WriteOptions& options);

    void write(const QImage& image, Seconds time) override;
    void finish() override;

private:
    static constexpr AVRational timeBase{1, 90'000};

    void openCodec(const WriteOptions& options);
    /// Null flushes the codec.
    void encode(const AVFrame* next);

    Muxer m_muxer;
    QSize m_size;
    double m_fps;
    Owned<AVCodecContext> m_codec;
    Owned<SwsContext> m_scaler;
    Owned<AVFrame> m_frame = own(av_frame_alloc());
    Owned<AVPacket> m_packet = own(av_packet_alloc());
};

} // namespace stakeout::media

#include "media/ffmpeg/h264_encoder.h"

#include <array>
#include <cmath>

namespace stakeout::media {

H264Encoder::H264Encoder(const QString& path, QSize size, double fps, const WriteOptions& options)
    : m_muxer(path), m_size(size), m_fps(fps) {
    openCodec(options);
    m_scaler = own(sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, m_codec->width, m_codec->height,
                                  AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr, nullptr));
    AVStream& stream = m_muxer.stream();
    m_muxer.check(avcodec_parameters_from_context(stream.codecpar, m_codec.get()));
    stream.time_base = timeBase;
    stream.avg_frame_rate = m_codec->framerate;
    m_muxer.start();
}

void H264Encoder::openCodec(const WriteOptions& options) {
    const AVCodec* encoder = avcodec_find_encoder_by_name("libx264");
    m_muxer.check(encoder != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
    m_codec = own(avcodec_alloc_context3(encoder));
    m_frame->width = m_codec->width = m_size.width() + m_size.width() % 2;
    m_frame->height = m_codec->height = m_size.height() + m_size.height() % 2;
    m_frame->format = m_codec->pix_fmt = AV_PIX_FMT_YUV420P;
    m_codec->colorspace = AVCOL_SPC_SMPTE170M;
    m_codec->time_base = timeBase;
    m_codec->framerate = {int(std::lround(m_fps * 1001)), 1001};
    m_codec->gop_size = std::max(1, int(std::lround(options.keyFrameInterval.count() * m_fps)));
    // x264's output depends on its number of threads.
    m_codec->thread_count = 2;
    m_codec->flags |= m_muxer.needsGlobalHeader() ? AV_CODEC_FLAG_GLOBAL_HEADER : 0;
    av_opt_set(m_codec->priv_data, "preset", options.preset, 0);
    av_opt_set(m_codec->priv_data, "crf", QByteArray::number(options.quality), 0);
    m_muxer.check(avcodec_open2(m_codec.get(), encoder, nullptr));
    m_muxer.check(av_frame_get_buffer(m_frame.get(), 0));
    m_frame->pts = -1;
}

void H264Encoder::encode(const AVFrame* next) {
    m_muxer.check(avcodec_send_frame(m_codec.get(), next));
    while (avcodec_receive_packet(m_codec.get(), m_packet.get()) >= 0) {
        m_packet->duration = std::llround(timeBase.den / m_fps);
        m_muxer.write(*m_packet, timeBase);
    }
}

void H264Encoder::write(const QImage& image, Seconds time) {
    const QImage source = image.scaled(m_size).convertToFormat(QImage::Format_RGB32);
    m_muxer.check(source.isNull() ? AVERROR(EINVAL) : av_frame_make_writable(m_frame.get()));
    const std::array<const std::uint8_t*, 4> planes{source.constBits()};
    const std::array<int, 4> strides{int(source.bytesPerLine())};
    sws_scale(m_scaler.get(), planes.data(), strides.data(), 0, source.height(), m_frame->data, m_frame->linesize);
    m_frame->pts = std::max<std::int64_t>(m_frame->pts + 1, std::llround(time.count() * timeBase.den));
    encode(m_frame.get());
}

void H264Encoder::finish() {
    encode(nullptr);
    m_muxer.finish();
}

} // namespace stakeout::media

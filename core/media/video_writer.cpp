#include "media/video_writer.h"

#include "media/muxer.h"
#include "scene/error.h"

#include <array>
#include <cmath>

namespace stakeout {

struct VideoWriter::State {
    static constexpr AVRational timeBase{1, 90'000};

    Muxer muxer;
    QSize size;
    double fps;
    Owned<AVCodecContext> codec;
    Owned<SwsContext> scaler;
    Owned<AVFrame> frame = own(av().av_frame_alloc());
    Owned<AVPacket> packet = own(av().av_packet_alloc());
    Seconds nextTime{0};

    State(const QString& path, QSize given, double rate) : muxer(path), size(given), fps(rate) {}

    void openEncoder(const WriteOptions& options) {
        const AVCodec* encoder = av().avcodec_find_encoder_by_name("libx264");
        muxer.check(encoder != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
        codec = own(av().avcodec_alloc_context3(encoder));
        frame->width = codec->width = size.width() + size.width() % 2;
        frame->height = codec->height = size.height() + size.height() % 2;
        frame->format = codec->pix_fmt = AV_PIX_FMT_YUV420P;
        codec->colorspace = AVCOL_SPC_SMPTE170M;
        codec->time_base = timeBase;
        codec->framerate = {int(std::lround(fps * 1001)), 1001};
        codec->gop_size = std::max(1, int(std::lround(options.keyFrameInterval.count() * fps)));
        // x264's output depends on its number of threads.
        codec->thread_count = 2;
        codec->flags |= muxer.needsGlobalHeader() ? AV_CODEC_FLAG_GLOBAL_HEADER : 0;
        av().av_opt_set(codec->priv_data, "preset", options.preset, 0);
        av().av_opt_set(codec->priv_data, "crf", QByteArray::number(options.quality), 0);
        muxer.check(av().avcodec_open2(codec.get(), encoder, nullptr));
        muxer.check(av().av_frame_get_buffer(frame.get(), 0));
        frame->pts = -1;
    }

    void encode(const AVFrame* next) {
        muxer.check(av().avcodec_send_frame(codec.get(), next));
        while (av().avcodec_receive_packet(codec.get(), packet.get()) >= 0) {
            packet->duration = std::llround(timeBase.den / fps);
            muxer.write(*packet, timeBase);
        }
    }
};

VideoWriter::VideoWriter(const QString& path, QSize size, double fps, const WriteOptions& options)
    : m_state(std::make_unique<State>(path, size, fps)) {
    State& s = *m_state;
    s.openEncoder(options);
    s.scaler = own(av().sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, s.codec->width, s.codec->height,
                                       AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr, nullptr));
    AVStream& stream = s.muxer.stream();
    s.muxer.check(av().avcodec_parameters_from_context(stream.codecpar, s.codec.get()));
    stream.time_base = State::timeBase;
    stream.avg_frame_rate = s.codec->framerate;
    s.muxer.start();
}

VideoWriter::~VideoWriter() = default;

void VideoWriter::write(const QImage& image) {
    write(image, m_state->nextTime);
}

void VideoWriter::write(const QImage& image, Seconds time) {
    State& s = *m_state;
    const QImage source = image.scaled(s.size).convertToFormat(QImage::Format_RGB32);
    s.muxer.check(source.isNull() ? AVERROR(EINVAL) : av().av_frame_make_writable(s.frame.get()));
    const std::array<const std::uint8_t*, 4> planes{source.constBits()};
    const std::array<int, 4> strides{int(source.bytesPerLine())};
    av().sws_scale(s.scaler.get(), planes.data(), strides.data(), 0, source.height(), s.frame->data, s.frame->linesize);
    s.frame->pts = std::max<std::int64_t>(s.frame->pts + 1, std::llround(time.count() * State::timeBase.den));
    s.nextTime = time + Seconds(1 / s.fps);
    s.encode(s.frame.get());
}

void VideoWriter::finish() {
    m_state->encode(nullptr);
    m_state->muxer.finish();
}

} // namespace stakeout

#include "media/ffmpeg/decoder.h"

#include "scene/error.h"
#include "scene/parallel.h"

namespace stakeout::media {

Decoder::Decoder(const AVCodecParameters& parameters, const QString& path, const DecoderOptions& options) {
    // Each thread holds a frame, and more than this gain little.
    constexpr int maxThreads = 8;
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    m_codec = own(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(m_codec.get(), &parameters);
    m_codec->thread_count = std::min(maxThreads, options.threads > 0 ? options.threads : availableThreads());
    m_codec->err_recognition = options.strict ? AV_EF_EXPLODE : 0;
    m_codec->max_pixels = maxPicturePixels;
    m_codec->skip_loop_filter = options.approximate ? AVDISCARD_ALL : AVDISCARD_DEFAULT;
    if (codec == nullptr || avcodec_open2(m_codec.get(), codec, nullptr) < 0) {
        throw Error(Text::tr("FFmpeg cannot decode the video in %1. Export it from the recorder as H.264.").arg(path));
    }
}

void Decoder::send(AVPacket& packet, std::int64_t number, bool onlyIfReferenced) {
    packet.pts = number;
    packet.dts = AV_NOPTS_VALUE;
    packet.flags &= ~AV_PKT_FLAG_DISCARD;
    // Xvid packs two frames into a packet, and loses the second if the first is skipped.
    m_codec->skip_frame =
        onlyIfReferenced && m_codec->codec_id != AV_CODEC_ID_MPEG4 ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
    m_failed |= avcodec_send_packet(m_codec.get(), &packet) < 0;
}

void Decoder::drain() {
    m_failed |= avcodec_send_packet(m_codec.get(), nullptr) < 0;
}

Owned<AVFrame> Decoder::receive() {
    // A damaged packet fails once, and good frames may wait behind it.
    constexpr int maxFailures = 32;
    Owned<AVFrame> frame = own(av_frame_alloc());
    for (int failures = 0; failures < maxFailures; ++failures) {
        const int result = avcodec_receive_frame(m_codec.get(), frame.get());
        if (result >= 0) {
            return frame;
        }
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF) {
            break;
        }
        m_failed = true;
    }
    return nullptr;
}

} // namespace stakeout::media

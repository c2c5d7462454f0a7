#pragma once

#include <QString>

#include <memory>
#include <span>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

/// From FFmpeg 6.1 on, a stream's side data is among its codec parameters.
#define STAKEOUT_SIDE_DATA_IN_PARAMETERS (LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 30, 100))

namespace stakeout::media {

/// Stops FFmpeg from printing, and starts the count that demuxerErrors() reads.
void captureFfmpegLog();
/// How many errors demuxers have logged on this thread. One that skips damage tells of it in no other way.
std::int64_t demuxerErrors();

/// FFmpeg's words for an error code.
QString ffmpegReason(int code);

/// How the stream's pictures are to be turned. Empty if it does not say.
std::span<const std::uint8_t> displayMatrixOf(const AVStream& stream);

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVCodecParameters* parameters) const { avcodec_parameters_free(&parameters); }
    void operator()(AVCodecParserContext* parser) const { av_parser_close(parser); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
    void operator()(AVFormatContext* format) const;
    void operator()(AVIOContext* io) const;
};

template <typename Handle>
using Owned = std::unique_ptr<Handle, FfmpegDeleter>;

/// Takes what FFmpeg has just allocated.
template <typename Handle>
Owned<Handle> own(Handle* handle) {
    if (handle == nullptr) {
        throw std::bad_alloc();
    }
    return Owned<Handle>(handle);
}

} // namespace stakeout::media

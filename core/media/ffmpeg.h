#pragma once

#include <QLibrary>

#include <memory>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

namespace stakeout {

/// FFmpeg's functions. Linking them would add 20 ms to the start of every command, so they are loaded on first use.
class Ffmpeg {
    QLibrary m_format{QStringLiteral("avformat"), LIBAVFORMAT_VERSION_MAJOR};
    QLibrary m_codec{QStringLiteral("avcodec"), LIBAVCODEC_VERSION_MAJOR};
    QLibrary m_util{QStringLiteral("avutil"), LIBAVUTIL_VERSION_MAJOR};
    QLibrary m_scale{QStringLiteral("swscale"), LIBSWSCALE_VERSION_MAJOR};

    static QFunctionPointer resolve(QLibrary& library, const char* name);

public:
    Ffmpeg();

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name being declared.
#define STAKEOUT_IMPORT(library, name)                                                                                 \
    decltype(&::name) name = reinterpret_cast<decltype(&::name)>(resolve(library, #name))
    STAKEOUT_IMPORT(m_format, avformat_open_input);
    STAKEOUT_IMPORT(m_format, avformat_find_stream_info);
    STAKEOUT_IMPORT(m_format, avformat_close_input);
    STAKEOUT_IMPORT(m_format, avformat_alloc_output_context2);
    STAKEOUT_IMPORT(m_format, avformat_free_context);
    STAKEOUT_IMPORT(m_format, avformat_new_stream);
    STAKEOUT_IMPORT(m_format, avformat_write_header);
    STAKEOUT_IMPORT(m_format, avformat_query_codec);
    STAKEOUT_IMPORT(m_format, av_guess_format);
    STAKEOUT_IMPORT(m_format, av_find_input_format);
    STAKEOUT_IMPORT(m_format, av_guess_sample_aspect_ratio);
    STAKEOUT_IMPORT(m_format, av_read_frame);
    STAKEOUT_IMPORT(m_format, av_seek_frame);
    STAKEOUT_IMPORT(m_format, av_stream_get_side_data);
    STAKEOUT_IMPORT(m_format, av_stream_new_side_data);
    STAKEOUT_IMPORT(m_format, av_interleaved_write_frame);
    STAKEOUT_IMPORT(m_format, av_write_trailer);
    STAKEOUT_IMPORT(m_format, avio_alloc_context);
    STAKEOUT_IMPORT(m_format, avio_context_free);

    STAKEOUT_IMPORT(m_codec, avcodec_find_decoder);
    STAKEOUT_IMPORT(m_codec, avcodec_descriptor_get);
    STAKEOUT_IMPORT(m_codec, avcodec_find_encoder_by_name);
    STAKEOUT_IMPORT(m_codec, avcodec_alloc_context3);
    STAKEOUT_IMPORT(m_codec, avcodec_free_context);
    STAKEOUT_IMPORT(m_codec, avcodec_open2);
    STAKEOUT_IMPORT(m_codec, avcodec_flush_buffers);
    STAKEOUT_IMPORT(m_codec, avcodec_send_packet);
    STAKEOUT_IMPORT(m_codec, avcodec_receive_frame);
    STAKEOUT_IMPORT(m_codec, avcodec_send_frame);
    STAKEOUT_IMPORT(m_codec, avcodec_receive_packet);
    STAKEOUT_IMPORT(m_codec, avcodec_parameters_alloc);
    STAKEOUT_IMPORT(m_codec, avcodec_parameters_free);
    STAKEOUT_IMPORT(m_codec, avcodec_parameters_copy);
    STAKEOUT_IMPORT(m_codec, avcodec_parameters_to_context);
    STAKEOUT_IMPORT(m_codec, avcodec_parameters_from_context);
    STAKEOUT_IMPORT(m_codec, av_packet_alloc);
    STAKEOUT_IMPORT(m_codec, av_packet_free);
    STAKEOUT_IMPORT(m_codec, av_packet_unref);
    STAKEOUT_IMPORT(m_codec, av_packet_rescale_ts);
    STAKEOUT_IMPORT(m_codec, av_new_packet);
    STAKEOUT_IMPORT(m_codec, av_parser_init);
    STAKEOUT_IMPORT(m_codec, av_parser_parse2);
    STAKEOUT_IMPORT(m_codec, av_parser_close);

    STAKEOUT_IMPORT(m_util, av_frame_alloc);
    STAKEOUT_IMPORT(m_util, av_frame_free);
    STAKEOUT_IMPORT(m_util, av_frame_get_buffer);
    STAKEOUT_IMPORT(m_util, av_frame_make_writable);
    STAKEOUT_IMPORT(m_util, av_dict_get);
    STAKEOUT_IMPORT(m_util, av_dict_set);
    STAKEOUT_IMPORT(m_util, av_dict_free);
    STAKEOUT_IMPORT(m_util, av_opt_set);
    STAKEOUT_IMPORT(m_util, av_display_rotation_get);
    STAKEOUT_IMPORT(m_util, av_pix_fmt_desc_get);
    STAKEOUT_IMPORT(m_util, av_image_fill_max_pixsteps);
    STAKEOUT_IMPORT(m_util, av_rescale_q);
    STAKEOUT_IMPORT(m_util, av_malloc);
    STAKEOUT_IMPORT(m_util, av_free);
    STAKEOUT_IMPORT(m_util, av_strerror);
    STAKEOUT_IMPORT(m_util, av_log_set_callback);

    STAKEOUT_IMPORT(m_scale, sws_getContext);
    STAKEOUT_IMPORT(m_scale, sws_freeContext);
    STAKEOUT_IMPORT(m_scale, sws_getCoefficients);
    STAKEOUT_IMPORT(m_scale, sws_setColorspaceDetails);
    STAKEOUT_IMPORT(m_scale, sws_scale);
#undef STAKEOUT_IMPORT
    // NOLINTEND(bugprone-macro-parentheses)
};

const Ffmpeg& av();

/// How many errors demuxers have logged on this thread. One that skips damage tells of it in no other way.
std::int64_t demuxerErrors();

/// FFmpeg's words for an error code.
QString ffmpegReason(int code);

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { av().avcodec_free_context(&codec); }
    void operator()(AVCodecParameters* parameters) const { av().avcodec_parameters_free(&parameters); }
    void operator()(AVCodecParserContext* parser) const { av().av_parser_close(parser); }
    void operator()(AVFrame* frame) const { av().av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av().av_packet_free(&packet); }
    void operator()(SwsContext* scaler) const { av().sws_freeContext(scaler); }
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

} // namespace stakeout

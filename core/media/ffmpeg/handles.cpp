#include "media/ffmpeg/handles.h"

#include <array>

namespace stakeout::media {

namespace {

thread_local std::int64_t loggedDemuxerErrors = 0;

/// Takes the place of FFmpeg's printing.
void countLoggedError(void* source, int level, const char*, va_list) {
    if (level <= AV_LOG_ERROR && source != nullptr && *static_cast<const AVClass**>(source) != nullptr &&
        QByteArrayView((*static_cast<const AVClass**>(source))->class_name) == "AVFormatContext") {
        ++loggedDemuxerErrors;
    }
}

} // namespace

std::int64_t demuxerErrors() {
    return loggedDemuxerErrors;
}

void captureFfmpegLog() {
    av_log_set_callback(countLoggedError);
}

QString ffmpegReason(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

std::span<const std::uint8_t> displayMatrixOf(const AVStream& stream) {
#if STAKEOUT_SIDE_DATA_IN_PARAMETERS
    const AVPacketSideData* matrix = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return {matrix != nullptr ? matrix->data : nullptr, matrix != nullptr ? matrix->size : 0};
#else
    std::size_t size = 0;
    const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
    return {matrix, size};
#endif
}

void FfmpegDeleter::operator()(AVFormatContext* format) const {
    if (format->iformat != nullptr) {
        avformat_close_input(&format);
    } else {
        avformat_free_context(format);
    }
}

void FfmpegDeleter::operator()(AVIOContext* io) const {
    av_free(io->buffer);
    avio_context_free(&io);
}

} // namespace stakeout::media

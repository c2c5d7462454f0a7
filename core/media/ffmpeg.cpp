#include "media/ffmpeg.h"

#include "scene/error.h"

#include <array>

namespace stakeout {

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

Ffmpeg::Ffmpeg() {
    av_log_set_callback(countLoggedError);
}

QFunctionPointer Ffmpeg::resolve(QLibrary& library, const char* name) {
    const QFunctionPointer function = library.resolve(name);
    if (function == nullptr) {
        throw Error(Text::tr("Video needs FFmpeg's libraries. Install them. (%1)").arg(library.errorString()));
    }
    return function;
}

const Ffmpeg& av() {
    static const Ffmpeg functions;
    return functions;
}

QString ffmpegReason(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av().av_strerror(code, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

void FfmpegDeleter::operator()(AVFormatContext* format) const {
    if (format->iformat != nullptr) {
        av().avformat_close_input(&format);
    } else {
        av().avformat_free_context(format);
    }
}

void FfmpegDeleter::operator()(AVIOContext* io) const {
    av().av_free(io->buffer);
    av().avio_context_free(&io);
}

} // namespace stakeout

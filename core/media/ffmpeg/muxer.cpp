#include "media/ffmpeg/muxer.h"

#include "scene/error.h"

#include <QFile>

namespace stakeout::media {
namespace {

// FFmpeg 7 made the data const, so the type is left to the caller.
template <typename Byte>
int writeToFile(void* file, Byte* data, int size) {
    return static_cast<QSaveFile*>(file)->write(reinterpret_cast<const char*>(data), size) == size ? size
                                                                                                   : AVERROR(EIO);
}

std::int64_t seekInFile(void* file, std::int64_t offset, int whence) {
    return whence == SEEK_SET && static_cast<QSaveFile*>(file)->seek(offset) ? offset : AVERROR(EIO);
}

} // namespace

Muxer::Muxer(const QString& path) : m_file(path) {
    constexpr int bufferSize = 1 << 16;
    AVFormatContext* format = nullptr;
    check(avformat_alloc_output_context2(&format, nullptr, nullptr, QFile::encodeName(path)));
    m_format.reset(format);
    check(m_file.open(QIODevice::WriteOnly) ? 0 : AVERROR(EIO));
    m_io = own(avio_alloc_context(static_cast<unsigned char*>(av_malloc(bufferSize)), bufferSize, 1, &m_file, nullptr,
                                  writeToFile, seekInFile));
    format->pb = m_io.get();
    format->flags |= AVFMT_FLAG_BITEXACT;
    // FFmpeg 5 puts FLAC into MP4 only so.
    format->strict_std_compliance = FF_COMPLIANCE_EXPERIMENTAL;
    addStream();
}

AVStream& Muxer::addStream() {
    AVStream* stream = avformat_new_stream(m_format.get(), nullptr);
    check(stream != nullptr ? 0 : AVERROR(ENOMEM));
    return *stream;
}

void Muxer::start() {
    check(avformat_write_header(m_format.get(), nullptr));
}

void Muxer::write(AVPacket& packet, AVRational timeBase, int streamIndex) {
    packet.stream_index = streamIndex;
    av_packet_rescale_ts(&packet, timeBase, m_format->streams[streamIndex]->time_base);
    check(av_interleaved_write_frame(m_format.get(), &packet));
}

void Muxer::finish() {
    check(av_write_trailer(m_format.get()));
    check(m_file.flush() && m_file.commit() ? 0 : AVERROR(EIO));
}

void Muxer::check(int result) const {
    if (result < 0) {
        throw Error(Text::tr("%1 could not be written (%2). Check the folder, and that the disk has room.")
                        .arg(m_file.fileName(),
                             m_file.error() != QFile::NoError ? m_file.errorString() : ffmpegReason(result)));
    }
}

} // namespace stakeout::media

#pragma once

#include "media/ffmpeg/handles.h"

#include <QSaveFile>

namespace stakeout::media {

/// Writes a video stream, and any sound, in the container that the name asks for. The file appears only when finished.
class Muxer {
public:
    explicit Muxer(const QString& path);

    /// To be described before start().
    AVStream& stream() { return *m_format->streams[0]; }
    /// Another, after that of the video.
    AVStream& addStream();
    const AVOutputFormat& format() const { return *m_format->oformat; }
    bool needsGlobalHeader() const { return (m_format->oformat->flags & AVFMT_GLOBALHEADER) != 0; }

    void start();
    void write(AVPacket& packet, AVRational timeBase, int streamIndex = 0);
    void finish();
    /// Throws if an FFmpeg call that was part of the writing has failed.
    void check(int result) const;

private:
    QSaveFile m_file;
    Owned<AVIOContext> m_io;
    Owned<AVFormatContext> m_format;
};

} // namespace stakeout::media

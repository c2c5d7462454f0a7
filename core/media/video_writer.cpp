#include "media/video_writer.h"

#include "media/backend.h"

namespace stakeout::media {

VideoWriter::VideoWriter(const QString& path, QSize size, double fps, const WriteOptions& options)
    : m_encoder(videoBackend().openEncoder(path, size, fps, options)), m_framePeriod(1 / fps) {}

VideoWriter::~VideoWriter() = default;

void VideoWriter::write(const QImage& image) {
    write(image, m_nextTime);
}

void VideoWriter::write(const QImage& image, Seconds time) {
    m_encoder->write(image, time);
    m_nextTime = time + m_framePeriod;
}

void VideoWriter::finish() {
    m_encoder->finish();
}

} // namespace stakeout::media

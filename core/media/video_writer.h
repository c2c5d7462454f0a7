#pragma once

#include "scene/units.h"

#include <QImage>

#include <memory>

namespace stakeout::media {

class FrameEncoder;

struct WriteOptions {
    /// x264's constant rate factor: lower is better and larger.
    int quality = 20;
    Seconds keyFrameInterval{2};
    /// One of x264's presets.
    const char* preset = "veryfast";
};

/// Writes H.264 in the container that the name asks for (.mp4, .mkv). The file appears only when finished.
/// The same frames always give the same bytes. Failures are thrown as Error.
class VideoWriter {
public:
    /// An odd width or height is rounded up.
    VideoWriter(const QString& path, QSize size, double fps, const WriteOptions& options = {});
    ~VideoWriter();

    /// Adds a frame 1 / fps after the last. Format_RGB32 is quickest.
    void write(const QImage& image);
    void write(const QImage& image, Seconds time);
    void finish();

private:
    std::unique_ptr<FrameEncoder> m_encoder;
    Seconds m_framePeriod;
    Seconds m_nextTime{0};
};

} // namespace stakeout::media

#pragma once

#include "scene/units.h"

#include <QImage>

#include <memory>
#include <vector>

namespace stakeout::media {

/// How stored pixels become the picture that is shown.
struct Geometry {
    QSize shown;
    /// Left to right, before turning.
    bool mirrored = false;
    /// Clockwise.
    int quarterTurns = 0;
};

enum class Pixels : std::uint8_t {
    /// QImage::Format_Grayscale8, or CV_8UC1.
    Grey,
    /// QImage::Format_BGR888, or CV_8UC3.
    Bgr,
    /// QImage::Format_RGB32, which paints fastest.
    Screen
};

/// A frame's pixels as the decoder left them. Picture describes the functions.
class RawPixels {
public:
    virtual ~RawPixels() = default;

    virtual std::size_t bytes() const = 0;
    virtual QSize size() const = 0;
    virtual QImage image(const Geometry& geometry, Pixels pixels, QSize size, QRect region) const = 0;
    virtual std::vector<QImage> planes() const = 0;
};

/// A decoded frame, not yet converted. Cheap to copy; any thread may use it, and it may outlive its reader.
class Picture {
public:
    Picture(std::shared_ptr<const RawPixels> pixels, Geometry geometry, Frame frame, Seconds time)
        : m_pixels(std::move(pixels)), m_geometry(geometry), m_frame(frame), m_time(time) {}

    Frame frame() const { return m_frame; }
    Seconds time() const { return m_time; }
    QSize size() const { return m_geometry.shown; }
    /// Upright, but not stretched to make its pixels square.
    QSize storedSize() const {
        return m_geometry.quarterTurns % 2 == 1 ? m_pixels->size().transposed() : m_pixels->size();
    }
    /// The memory that it holds.
    std::size_t bytes() const { return m_pixels->bytes(); }

    /// Converts `region` of the shown picture (all of it by default), scaled to `size` (unscaled by default).
    /// The region is clipped to the picture. Rows are padded: step by bytesPerLine().
    QImage image(Pixels pixels = Pixels::Screen, QSize size = {}, QRect region = {}) const {
        return m_pixels->image(m_geometry, pixels, size, region);
    }
    /// Views of the luma and chroma as they are stored, valid while it lives. Empty unless they are planes of 8 bits.
    std::vector<QImage> planes() const { return m_pixels->planes(); }

    Picture renumbered(Frame frame, Seconds time) const { return {m_pixels, m_geometry, frame, time}; }

private:
    std::shared_ptr<const RawPixels> m_pixels;
    Geometry m_geometry;
    Frame m_frame;
    Seconds m_time;
};

} // namespace stakeout::media

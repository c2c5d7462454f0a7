#pragma once

#include "media/ffmpeg/handles.h"
#include "media/picture.h"

namespace stakeout::media {

/// An AVFrame, which libswscale crops, scales and converts on demand.
class DecodedFrame : public RawPixels {
public:
    explicit DecodedFrame(Owned<AVFrame> frame) : m_frame(std::move(frame)) {}

    std::size_t bytes() const override;
    QSize size() const override { return {m_frame->width, m_frame->height}; }
    QImage image(const Geometry& geometry, Pixels pixels, QSize size, QRect region) const override;
    std::vector<QImage> planes() const override;

private:
    Owned<AVFrame> m_frame;
};

} // namespace stakeout::media

#include "media/ffmpeg/decoded_frame.h"

#include "scene/error.h"

#include <QTransform>

#include <array>
#include <list>

namespace stakeout::media {
namespace {

struct Conversion {
    QSize from;
    QSize to;
    AVPixelFormat fromFormat;
    AVPixelFormat toFormat;
    AVColorSpace space;
    bool fullRange;

    bool operator==(const Conversion&) const = default;
};

/// Setting a scaler up costs as much as using it, so each thread keeps its last few.
SwsContext& scalerFor(const Conversion& conversion) {
    constexpr std::size_t kept = 6;
    thread_local std::list<std::pair<Conversion, Owned<SwsContext>>> scalers;
    const auto known = std::ranges::find(scalers, conversion, [](const auto& entry) { return entry.first; });
    if (known != scalers.end()) {
        scalers.splice(scalers.begin(), scalers, known);
        return *scalers.front().second;
    }
    Owned<SwsContext> scaler(sws_getContext(conversion.from.width(), conversion.from.height(), conversion.fromFormat,
                                            conversion.to.width(), conversion.to.height(), conversion.toFormat,
                                            SWS_BILINEAR, nullptr, nullptr, nullptr));
    if (!scaler) {
        throw Error(Text::tr("FFmpeg cannot convert this video's pixels. Export it from the recorder as H.264."));
    }
    const int* coefficients = sws_getCoefficients(conversion.space);
    constexpr int one = 1 << 16;
    sws_setColorspaceDetails(scaler.get(), coefficients, int(conversion.fullRange), coefficients, 1, 0, one, one);
    scalers.emplace_front(conversion, std::move(scaler));
    scalers.resize(std::min(scalers.size(), kept));
    return *scalers.front().second;
}

/// The scaler's vector code may write a little past the end of a row.
QImage paddedImage(QSize size, QImage::Format format) {
    constexpr qsizetype alignment = 64;
    const qsizetype rowBytes = qsizetype(size.width()) * QImage::toPixelFormat(format).bitsPerPixel() / 8;
    const qsizetype stride = (rowBytes + 2 * alignment - 1) / alignment * alignment;
    void* memory = av_malloc(std::size_t(stride * size.height()));
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return {static_cast<uchar*>(memory), size.width(), size.height(), stride, format, av_free, memory};
}

std::array<const std::uint8_t*, 4> planesAt(const AVFrame& frame, const AVPixFmtDescriptor& layout, QPoint corner) {
    std::array<int, 4> steps{};
    std::array<int, 4> components{};
    av_image_fill_max_pixsteps(steps.data(), components.data(), &layout);
    std::array<const std::uint8_t*, 4> planes{};
    for (int plane = 0; plane < 4 && frame.data[plane] != nullptr; ++plane) {
        const bool chroma = components[plane] == 1 || components[plane] == 2;
        const std::ptrdiff_t row = corner.y() >> (plane == 1 || plane == 2 ? layout.log2_chroma_h : 0);
        const int column = corner.x() >> (chroma ? layout.log2_chroma_w : 0);
        const int offset = column * steps[plane] / ((layout.flags & AV_PIX_FMT_FLAG_BITSTREAM) != 0 ? 8 : 1);
        // A plane with no step is a palette.
        planes[plane] = frame.data[plane] + (steps[plane] > 0 ? row * frame.linesize[plane] + offset : 0);
    }
    return planes;
}

QTransform orientationOf(const Geometry& geometry) {
    return QTransform().rotate(90 * geometry.quarterTurns).scale(geometry.mirrored ? -1 : 1, 1);
}

QRect storedRegion(QRect region, const Geometry& geometry, QSize stored) {
    const QTransform toUnit =
        QTransform::fromTranslate(-0.5, -0.5).scale(1.0 / geometry.shown.width(), 1.0 / geometry.shown.height());
    const QTransform toStored = QTransform::fromScale(stored.width(), stored.height()).translate(0.5, 0.5);
    const QRectF exact = (toUnit * orientationOf(geometry).inverted() * toStored).mapRect(QRectF(region));
    const int left = std::clamp(qRound(exact.left()), 0, stored.width() - 1);
    const int top = std::clamp(qRound(exact.top()), 0, stored.height() - 1);
    return {left, top, std::clamp(qRound(exact.right()) - left, 1, stored.width() - left),
            std::clamp(qRound(exact.bottom()) - top, 1, stored.height() - top)};
}

} // namespace

std::size_t DecodedFrame::bytes() const {
    std::size_t total = 0;
    for (const AVBufferRef* buffer : m_frame->buf) {
        total += buffer != nullptr ? buffer->size : 0;
    }
    return total;
}

std::vector<QImage> DecodedFrame::planes() const {
    const AVPixFmtDescriptor& layout = *av_pix_fmt_desc_get(AVPixelFormat(m_frame->format));
    std::vector<QImage> planes;
    for (int i = 0; i < layout.nb_components; ++i) {
        if ((layout.flags & ~AV_PIX_FMT_FLAG_PLANAR) != 0 || layout.comp[i].depth != 8 || layout.comp[i].step != 1 ||
            m_frame->linesize[i] <= 0) {
            return {};
        }
        planes.emplace_back(static_cast<const uchar*>(m_frame->data[i]),
                            AV_CEIL_RSHIFT(m_frame->width, i > 0 ? layout.log2_chroma_w : 0),
                            AV_CEIL_RSHIFT(m_frame->height, i > 0 ? layout.log2_chroma_h : 0), m_frame->linesize[i],
                            QImage::Format_Grayscale8);
    }
    return planes;
}

QImage DecodedFrame::image(const Geometry& geometry, Pixels pixels, QSize size, QRect region) const {
    static constexpr std::array ffmpegFormats{AV_PIX_FMT_GRAY8, AV_PIX_FMT_BGR24, AV_PIX_FMT_RGB32};
    static constexpr std::array qtFormats{QImage::Format_Grayscale8, QImage::Format_BGR888, QImage::Format_RGB32};
    const QRect whole({0, 0}, geometry.shown);
    region = region.isNull() ? whole : region & whole;
    if (region.isEmpty()) {
        return {};
    }
    size = size.isEmpty() ? region.size() : size;

    const AVFrame& frame = *m_frame;
    const auto format = AVPixelFormat(frame.format);
    const AVPixFmtDescriptor& layout = *av_pix_fmt_desc_get(format);
    const QRect stored = storedRegion(region, geometry, {frame.width, frame.height});
    const bool fullRange =
        frame.color_range == AVCOL_RANGE_JPEG || (layout.nb_components < 3 && frame.color_range != AVCOL_RANGE_MPEG);
    const QImage::Format qtFormat = qtFormats[int(pixels)];
    QImage image = paddedImage(geometry.quarterTurns % 2 == 1 ? size.transposed() : size, qtFormat);
    SwsContext& scaler =
        scalerFor({stored.size(), image.size(), format, ffmpegFormats[int(pixels)], frame.colorspace, fullRange});
    const std::array<std::uint8_t*, 4> target{image.bits()};
    const std::array<int, 4> stride{int(image.bytesPerLine())};
    sws_scale(&scaler, planesAt(frame, layout, stored.topLeft()).data(), frame.linesize, 0, stored.height(),
              target.data(), stride.data());
    if (geometry.mirrored) {
        image.mirror(true, false);
    }
    if (geometry.quarterTurns != 0) {
        image = image.transformed(QTransform().rotate(90 * geometry.quarterTurns)).convertToFormat(qtFormat);
    }
    return image;
}

} // namespace stakeout::media

#include "media/redaction.h"

#include <QPainter>

namespace stakeout::media {
namespace {

QImage mosaicOf(const QImage& image, QSize tiles) {
    // Fine changes of a tile's colour, as someone walks through it, could be pieced together into detail.
    constexpr QRgb keptBits = 0xF8F8F8;
    constexpr QRgb middleOfStep = 0xFF040404;
    QImage means =
        image.scaled(tiles, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_RGB32);
    for (int y = 0; y < means.height(); ++y) {
        for (int x = 0; x < means.width(); ++x) {
            means.setPixel(x, y, (means.pixel(x, y) & keptBits) | middleOfStep);
        }
    }
    return means.scaled(image.size());
}

} // namespace

QImage redacted(const QImage& image, QSize picture, const Redaction& redaction, Frame frame) {
    const Covering covering = redaction.coveringAt(frame);
    const QSize tiles(int(picture.width() / redaction.tileSide), int(picture.height() / redaction.tileSide));
    const QImage mosaic = mosaicOf(image, tiles.expandedTo({1, 1}));
    const QTransform toImage =
        QTransform::fromScale(double(image.width()) / picture.width(), double(image.height()) / picture.height());
    QImage result = image.copy();
    QPainter painter(&result);
    // Scaling has spread each pixel a little, so every edge moves by one towards covering.
    const auto paste = [&](const QImage& source, const std::vector<QRectF>& areas, int growth) {
        for (const QRectF& area : areas) {
            if (const QRectF part = toImage.mapRect(area) & QRectF(image.rect()); !part.isEmpty()) {
                if (const QRect pixels = part.toAlignedRect() + QMargins(1, 1, 1, 1) * growth; pixels.isValid()) {
                    painter.drawImage(pixels & image.rect(), source, pixels & image.rect());
                }
            }
        }
    };
    paste(mosaic, covering.covered, 1);
    paste(image, covering.spared, -1);
    paste(mosaic, covering.alwaysCovered, 1);
    painter.end();
    return result;
}

} // namespace stakeout::media

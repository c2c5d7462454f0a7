#pragma once

#include "scene/units.h"

#include <QImage>

#include <functional>
#include <vector>

namespace stakeout::media {

/// What is hidden on one frame, in the picture's pixels. Each list overrides the one before it.
struct Covering {
    std::vector<QRectF> covered;
    /// The chosen things.
    std::vector<QRectF> spared;
    /// Where someone else may be, even within a chosen thing's box.
    std::vector<QRectF> alwaysCovered;
};

/// Says what to hide in a recording. Any thread may use it.
struct Redaction {
    std::function<Covering(Frame)> coveringAt;
    /// The side of one tile of the mosaic, in the picture's pixels.
    double tileSide = 1;
};

/// The image with a mosaic over what is hidden. Each tile has one coarsely rounded colour, so the detail is gone and
/// cannot be sharpened back. `image` shows the whole picture, at any scale.
QImage redacted(const QImage& image, QSize picture, const Redaction& redaction, Frame frame);

} // namespace stakeout::media

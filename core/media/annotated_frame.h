#pragma once

#include "media/track_overlay.h"

#include <QImage>
#include <QTransform>

#include <functional>

namespace stakeout::media {

/// One frame with the tracks on it. They travel together, so boxes are never drawn on another frame.
struct AnnotatedFrame {
    /// Of the recording.
    Frame frame;
    /// Null where there is no footage.
    QImage image;
    /// The part of the picture that the image shows.
    QRectF region;
    std::vector<TrackOverlay> overlays;
    /// Why footage that should be there is not shown.
    QString problem;
};

struct OverlayStyle {
    bool labels = true;
    bool bystanders = true;
    /// Lines and text grow with this.
    double weight = 1;
    /// Draws a class's symbol into a box, where there is no footage.
    std::function<void(QPainter&, const QString& className, const QRectF& area, const QColor& colour)> symbol;
};

/// Around the picture, in either theme.
inline constexpr QColor letterboxColour{12, 14, 18};
/// In place of the picture, where there is no footage.
inline constexpr QColor groundColour{35, 40, 49};

/// From the picture's pixels to `target`, such that `view` is as large as fits, and centred.
QTransform fitted(const QRectF& view, const QRectF& target);

/// Draws the part `view` of the picture as fitted() places it. Labels need a QGuiApplication.
void paintAnnotatedFrame(QPainter& painter, const AnnotatedFrame& annotated, const QRectF& view, const QRectF& target,
                         const OverlayStyle& style = {});

/// Light text on a dark patch, in the corner of `area` that `corner` names. Returns the patch.
QRectF paintCaption(QPainter& painter, const QString& text, const QRectF& area, Qt::Alignment corner);

} // namespace stakeout::media

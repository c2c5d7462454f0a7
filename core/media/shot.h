#pragma once

#include "media/figures.h"

#include <QImage>
#include <QTransform>

#include <functional>

namespace stakeout {

/// One frame with the tracks on it. They travel together, so boxes are never drawn on another frame.
struct Shot {
    /// Of the reel.
    Frame frame;
    /// Null where there is no footage.
    QImage image;
    /// The part of the picture that the image shows.
    QRectF region;
    std::vector<Figure> figures;
    /// Why footage that should be there is not shown.
    QString problem;
};

struct ShotStyle {
    bool labels = true;
    bool bystanders = true;
    /// Lines and text grow with this.
    double weight = 1;
    /// Draws a class's symbol into a box, where there is no footage.
    std::function<void(QPainter&, const QString& className, const QRectF& area, const QColor& colour)> symbol;
};

/// Around the picture, in either theme.
inline constexpr QColor letterboxColour{12, 14, 18};

/// From the picture's pixels to `target`, such that `view` is as large as fits, and centred.
QTransform fitted(const QRectF& view, const QRectF& target);

/// Draws the part `view` of the picture as fitted() places it. Labels need a QGuiApplication.
void paintShot(QPainter& painter, const Shot& shot, const QRectF& view, const QRectF& target,
               const ShotStyle& style = {});

/// Light text on a dark patch, in the corner of `area` that `corner` names. Returns the patch.
QRectF paintCaption(QPainter& painter, const QString& text, const QRectF& area, Qt::Alignment corner);

} // namespace stakeout

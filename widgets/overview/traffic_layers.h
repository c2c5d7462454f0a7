#pragma once

#include "scene/traffic.h"

#include <QBrush>
#include <QImage>

class QPainter;

namespace stakeout::widgets {

// Clear layers to lay over a camera's picture. Any thread may make them.

/// Each trail in the colour of its kind, with an arrowhead where it ends.
QImage trailsLayer(const Traffic& traffic, QSize size);
/// A heat map on a logarithmic scale, so that a parked car does not hide where people wait.
QImage dwellingLayer(const Traffic& traffic, QSize size);

/// From clear, for no time at all, to the longest.
QGradientStops heatColours();
/// `picture` is where the whole picture lies.
void paintTrailOn(QPainter& painter, const FloorTrail& trail, const QRectF& picture, const QColor& colour,
                  double width);

} // namespace stakeout::widgets

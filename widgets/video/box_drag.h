#pragma once

#include <QRectF>

class QColor;
class QPainter;

namespace stakeout::widgets {

/// A box that is being dragged out on the picture.
class BoxDrag {
public:
    void begin(QPointF point, double reach);
    void moveTo(QPointF point) { m_box.setBottomRight(point); }
    /// Null if it was only a click.
    QRectF end();
    /// Null while nothing is dragged.
    QRectF box() const { return m_box.normalized(); }

private:
    QRectF m_box;
    double m_leastSide = 0;
};

/// Shows on footage of any colour.
void paintOutlinedBox(QPainter& painter, const QRectF& box, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);

} // namespace stakeout::widgets

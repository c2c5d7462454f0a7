#include "widgets/video/box_drag.h"

#include <QPainter>

namespace stakeout::widgets {

void BoxDrag::begin(QPointF point, double reach) {
    m_box = {point, point};
    m_leastSide = reach / 2;
}

QRectF BoxDrag::end() {
    const QRectF box = std::exchange(m_box, {}).normalized();
    return std::min(box.width(), box.height()) < m_leastSide ? QRectF() : box;
}

void paintOutlinedBox(QPainter& painter, const QRectF& box, const QColor& colour, Qt::PenStyle style) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4), QPen(colour, 2, style)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(box, 2, 2);
    }
}

} // namespace stakeout::widgets

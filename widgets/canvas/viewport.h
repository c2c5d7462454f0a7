#pragma once

#include <QTransform>

namespace stakeout::widgets {

/// Maps the canvas onto its widget.
class Viewport {
public:
    double zoom() const { return m_zoom; }
    QTransform transform() const { return {m_zoom, 0, 0, m_zoom, m_origin.x(), m_origin.y()}; }
    QPointF toCanvas(QPointF onWidget) const { return (onWidget - m_origin) / m_zoom; }

    void pan(QPointF by) { m_origin += by; }
    /// Keeps a point of the widget where it is.
    void zoomBy(double factor, QPointF around);
    /// Centres `area` of the canvas in `room` of the widget, at no more than life size.
    void fit(const QRectF& area, const QRectF& room);
    /// Pans no further than it takes to bring `area` into `room`.
    void reveal(const QRectF& area, const QRectF& room);
    /// Pans so that some of `area` is in `room`.
    void keepInSight(const QRectF& area, const QRectF& room);

private:
    double m_zoom = 1;
    QPointF m_origin;
};

} // namespace stakeout::widgets

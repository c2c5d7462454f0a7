#include "widgets/canvas/viewport.h"

#include <algorithm>

namespace stakeout::widgets {
namespace {

constexpr double minCanvasZoom = 0.1;
constexpr double maxCanvasZoom = 3;

} // namespace

void Viewport::zoomBy(double factor, QPointF around) {
    const QPointF fixed = toCanvas(around);
    m_zoom = std::clamp(m_zoom * factor, minCanvasZoom, maxCanvasZoom);
    m_origin = around - fixed * m_zoom;
}

void Viewport::fit(const QRectF& area, const QRectF& room) {
    const double fitting = area.isEmpty() ? 1 : std::min(room.width() / area.width(), room.height() / area.height());
    m_zoom = std::clamp(fitting, minCanvasZoom, 1.0);
    m_origin = (room.center() - area.center() * m_zoom).toPoint();
}

void Viewport::reveal(const QRectF& area, const QRectF& room) {
    const QRectF shown = transform().mapRect(area);
    pan({std::max(room.left() - shown.left(), std::min(0.0, room.right() - shown.right())),
         std::max(room.top() - shown.top(), std::min(0.0, room.bottom() - shown.bottom()))});
}

void Viewport::keepInSight(const QRectF& area, const QRectF& room) {
    const QRectF shown = transform().mapRect(area);
    constexpr double minVisible = 40;
    pan({std::max(room.left() + minVisible - shown.right(), std::min(0.0, room.right() - minVisible - shown.left())),
         std::max(room.top() + minVisible - shown.bottom(), std::min(0.0, room.bottom() - minVisible - shown.top()))});
}

} // namespace stakeout::widgets

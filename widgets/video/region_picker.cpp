#include "widgets/video/region_picker.h"

#include <QPainter>

namespace stakeout::widgets {

RegionPicker::RegionPicker(const media::AnnotatedFrame& annotated) : m_annotated(annotated) {}

void RegionPicker::setRegion(const QRectF& region) {
    m_region = region;
    emit changed();
}

bool RegionPicker::press(QPointF point, double reach) {
    const media::TrackOverlay* track = media::overlayAt(m_annotated.overlays, point, reach);
    m_pressedTrack = track != nullptr ? track->box : QRectF();
    m_drag.begin(point, reach);
    return true;
}

void RegionPicker::drag(QPointF point) {
    m_drag.moveTo(point);
    emit changed();
}

void RegionPicker::release() {
    const QRectF dragged = m_drag.end();
    if (const QRectF region = dragged.isNull() ? m_pressedTrack : dragged; !region.isEmpty()) {
        emit picked(region);
    }
    emit changed();
}

void RegionPicker::paintOver(QPainter& painter, const QTransform& toView) {
    if (!m_drag.box().isNull()) {
        paintOutlinedBox(painter, toView.mapRect(m_drag.box()), regionColour, Qt::DashLine);
    } else if (!m_region.isNull()) {
        paintOutlinedBox(painter, toView.mapRect(m_region), regionColour);
    }
}

} // namespace stakeout::widgets

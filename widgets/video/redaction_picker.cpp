#include "widgets/video/redaction_picker.h"

#include <QPainter>

namespace stakeout::widgets {

void RedactionPicker::setChoice(std::vector<TrackletId> shown, std::vector<Region> regions) {
    m_shown = std::move(shown);
    m_regions = std::move(regions);
    m_pressedRegion.reset();
    emit changed();
}

bool RedactionPicker::press(QPointF point, double reach) {
    const auto region = std::ranges::find_if(m_regions, [&](const Region& each) {
        return each.span.contains(m_annotated.frame) && each.box.contains(point);
    });
    const media::TrackOverlay* track = media::overlayAt(m_annotated.overlays, point, reach);
    m_pressedRegion = region != m_regions.end() ? std::optional(int(region - m_regions.begin())) : std::nullopt;
    m_pressedTrack = track != nullptr ? track->tracklet : TrackletId();
    m_drag.begin(point, reach);
    return true;
}

void RedactionPicker::drag(QPointF point) {
    m_drag.moveTo(point);
    emit changed();
}

void RedactionPicker::release() {
    if (const QRectF dragged = m_drag.end(); !dragged.isNull()) {
        emit regionDrawn(dragged);
    } else if (m_pressedRegion) {
        emit regionClicked(*m_pressedRegion);
    } else if (m_pressedTrack) {
        emit showingChanged(m_pressedTrack, !isShown(m_pressedTrack));
    }
    emit changed();
}

void RedactionPicker::paintOver(QPainter& painter, const QTransform& toView) {
    constexpr QColor shownColour{84, 214, 132};
    constexpr QColor coveredColour{255, 122, 110};
    for (const media::TrackOverlay& overlay : m_annotated.overlays) {
        if (isShown(overlay.tracklet)) {
            paintOutlinedBox(painter, toView.mapRect(overlay.box).adjusted(-4, -4, 4, 4), shownColour);
        }
    }
    for (const auto& [span, box] : m_regions) {
        if (span.contains(m_annotated.frame)) {
            paintOutlinedBox(painter, toView.mapRect(box), coveredColour);
        }
    }
    if (!m_drag.box().isNull()) {
        paintOutlinedBox(painter, toView.mapRect(m_drag.box()), coveredColour, Qt::DashLine);
    }
}

} // namespace stakeout::widgets

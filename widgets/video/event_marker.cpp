#include "widgets/video/event_marker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace stakeout::widgets {

EventMarker::EventMarker(QWidget* parent) : ViewTool(parent) {
    auto* hint = new QLabel(tr("Drag a box around the event. I and O set its start and end."));
    hint->setWordWrap(true);
    row().addWidget(hint, 1);
    addButton(tr("Mark"), [this] { accept(); }, true);
    addIconButton(QStringLiteral("close"), tr("Cancel"), [this] { cancel(); });
}

bool EventMarker::press(QPointF point, double reach) {
    m_box = {point, point};
    m_minSide = reach / 2;
    return true;
}

void EventMarker::drag(QPointF point) {
    m_box.setBottomRight(point);
    emit changed();
}

void EventMarker::release() {
    m_box = m_box.normalized();
    if (std::min(m_box.width(), m_box.height()) < m_minSide) {
        erase();
    }
}

void EventMarker::paintOver(QPainter& painter, const QTransform& toView) {
    if (!m_box.isNull()) {
        painter.setBrush(QColor(255, 255, 255, 20));
        for (const QPen& pen : {QPen(Qt::black, 2), QPen(Qt::white, 2, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawRect(toView.mapRect(m_box));
        }
    }
}

void EventMarker::accept() {
    const QRect box = m_box.isNull() ? QRect() : m_box.normalized().toAlignedRect();
    emit marked({double(box.x()), double(box.y()), double(box.width()), double(box.height())});
    cancel();
}

void EventMarker::cancel() {
    erase();
    emit finished();
}

void EventMarker::erase() {
    m_box = {};
    emit changed();
}

} // namespace stakeout::widgets

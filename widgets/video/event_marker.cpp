#include "widgets/video/event_marker.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace stakeout::widgets {

EventMarker::EventMarker(QWidget* parent) : ViewTool(parent) {
    auto* hint = new QLabel(tr("Drag a box around the event. I and O set its start and end."));
    hint->setWordWrap(true);
    row().addWidget(hint, 1);
    addButton(tr("Add to case"), [this] { finishWith(&EventMarker::picked); });
    m_mark = addButton(tr("Mark"), [this] { accept(); }, true);
    addIconButton(QStringLiteral("close"), tr("Cancel"), [this] { cancel(); });
}

void EventMarker::setOnlyPicks(bool onlyPicks) {
    m_mark->setHidden(onlyPicks);
}

bool EventMarker::press(QPointF point, double reach) {
    m_drag.begin(point, reach);
    m_box = {};
    return true;
}

void EventMarker::drag(QPointF point) {
    m_drag.moveTo(point);
    m_box = m_drag.box();
    emit changed();
}

void EventMarker::release() {
    m_box = m_drag.end();
    emit changed();
}

void EventMarker::paintOver(QPainter& painter, const QTransform& toView) {
    if (!m_box.isNull()) {
        paintOutlinedBox(painter, toView.mapRect(m_box), Qt::white, Qt::DashLine);
    }
}

void EventMarker::accept() {
    finishWith(m_mark->isHidden() ? &EventMarker::picked : &EventMarker::marked);
}

void EventMarker::finishWith(void (EventMarker::*signal)(const stakeout::Box&)) {
    const QRect box = m_box.isNull() ? QRect() : m_box.normalized().toAlignedRect();
    emit(this->*signal)({double(box.x()), double(box.y()), double(box.width()), double(box.height())});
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

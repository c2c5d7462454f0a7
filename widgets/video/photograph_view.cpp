#include "widgets/video/photograph_view.h"

#include "media/annotated_frame.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stakeout::widgets {

PhotographView::PhotographView(QImage photograph, QWidget* parent)
    : QWidget(parent), m_photograph(std::move(photograph)), m_box(m_photograph.rect()) {
    setCursor(Qt::CrossCursor);
    setMinimumSize(320, 240);
}

QTransform PhotographView::toWidget() const {
    return media::fitted(m_photograph.rect(), rect().adjusted(4, 4, -4, -4));
}

void PhotographView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), media::letterboxColour);
    painter.drawImage(toWidget().mapRect(QRectF(m_photograph.rect())), m_photograph);
    paintOutlinedBox(painter, toWidget().mapRect(m_drag.box().isNull() ? QRectF(m_box) : m_drag.box()),
                     themeColours().accent);
}

void PhotographView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_drag.begin(toWidget().inverted().map(event->position()), 4 / toWidget().m11());
    }
}

void PhotographView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_drag.moveTo(toWidget().inverted().map(event->position()));
        update();
    }
}

void PhotographView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_drag.moveTo(toWidget().inverted().map(event->position()));
        const QRect drawn = m_drag.end().toRect() & m_photograph.rect();
        m_box = drawn.isEmpty() ? m_box : drawn;
        update();
    }
}

} // namespace stakeout::widgets

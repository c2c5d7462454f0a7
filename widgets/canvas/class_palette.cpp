#include "widgets/canvas/class_palette.h"

#include "query/wording.h"
#include "widgets/canvas/graph_canvas.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace stakeout::widgets {
namespace {

/// Follows the mouse itself, so that the canvas can show the real node under the pointer.
class PaletteButton : public QToolButton {
public:
    PaletteButton(QAction* add, GraphCanvas& canvas) : m_canvas(canvas), m_className(add->data().toString()) {
        setObjectName("palette" + query::capitalised(m_className));
        setDefaultAction(add);
        setAccessibleName(add->text());
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setIconSize({18, 18});
        setCursor(Qt::OpenHandCursor);
    }

protected:
    void mouseMoveEvent(QMouseEvent* event) override {
        if (isDown() && !rect().contains(event->pos())) {
            m_isDragging = true;
            m_canvas.beginPlacing(m_className);
        }
        if (m_isDragging) {
            setDown(false);
            m_canvas.dragTo(mapTo(&m_canvas, event->pos()));
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        mouseMoveEvent(event);
        if (std::exchange(m_isDragging, false)) {
            const QPoint point = mapTo(&m_canvas, event->pos());
            const bool isOnCanvas = m_canvas.rect().contains(point) && !parentWidget()->geometry().contains(point);
            isOnCanvas ? m_canvas.dropAt(point) : m_canvas.endGesture();
        }
        QToolButton::mouseReleaseEvent(event);
    }

private:
    GraphCanvas& m_canvas;
    QString m_className;
    bool m_isDragging = false;
};

} // namespace

ClassPalette::ClassPalette(const QList<QAction*>& addActions, GraphCanvas& canvas) : QFrame(&canvas) {
    setRole(this, "card");
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(tr("Palette"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    for (QAction* add : addActions) {
        row->addWidget(new PaletteButton(add, canvas));
    }
}

} // namespace stakeout::widgets

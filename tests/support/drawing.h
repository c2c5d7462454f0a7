#pragma once

#include "widgets/canvas/graph_canvas.h"
#include "widgets/canvas/query_document.h"

#include <QAbstractButton>
#include <QTest>

namespace stakeout {

/// Draws with the mouse on the canvas inside a window that is shown.
class Drawing {
public:
    explicit Drawing(QWidget& window) : m_window(window) {}

    widgets::GraphCanvas& canvas() const { return *m_window.findChild<widgets::GraphCanvas*>(); }
    widgets::QueryDocument& document() const { return *m_window.findChild<widgets::QueryDocument*>(); }

    /// Points are in `widget`, which has the mouse for the whole drag.
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
        QTest::mouseMove(&widget, (from + to) / 2);
        QTest::mouseMove(&widget, to);
        QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
    }

    /// `kind` is "Person", "Vehicle" or "Object". The place is in shares of the canvas's width and height.
    NodeId dragFromPalette(const QString& kind, double x, double y) const {
        auto* button = canvas().findChild<QWidget*>("palette" + kind);
        const QPoint place(int(x * canvas().width()), int(y * canvas().height()));
        drag(*button, button->rect().center(), button->mapFrom(&canvas(), place));
        return document().soleNode() ? document().soleNode()->id : NodeId();
    }

    /// Leaves the new edge selected.
    EdgeId join(NodeId from, NodeId to) const {
        drag(canvas(), canvas().centreOf({{from}}), canvas().centreOf({{to}}));
        return document().soleEdge() ? document().soleEdge()->id : EdgeId();
    }

    void select(const query::Selection& item, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, canvas().centreOf(item));
    }

    /// An attribute or relation in the inspector, as query files spell it. False if none is on show.
    bool clickChip(const QString& key) const {
        QCoreApplication::processEvents();
        for (QAbstractButton* chip : m_window.findChildren<QAbstractButton*>("chip:" + key)) {
            if (chip->isVisible()) {
                QTest::mouseClick(chip, Qt::LeftButton);
                return true;
            }
        }
        return false;
    }

private:
    QWidget& m_window;
};

} // namespace stakeout

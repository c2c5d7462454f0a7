#pragma once

#include <QObject>

class QAction;
class QToolButton;

namespace stakeout::widgets {
class CanvasActions;
class GraphCanvas;
} // namespace stakeout::widgets

namespace stakeout::ui {

/// Floats the palette and the view's tools over a canvas, and an invitation while it is empty.
void addCanvasOverlay(widgets::GraphCanvas& canvas, const widgets::CanvasActions& actions, QAction* explain,
                      QAction* gallery);

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace stakeout::ui

#pragma once

#include <QObject>

class QAction;
class QToolButton;

namespace stakeout {

class CanvasActions;
class GraphCanvas;

/// Floats the palette and the view's tools over a canvas, and an invitation while it is empty.
void addCanvasOverlay(GraphCanvas& canvas, const CanvasActions& actions, QAction* explain, QAction* gallery);

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace stakeout

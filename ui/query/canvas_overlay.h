#pragma once

#include <QObject>

class QAction;
class QToolButton;

namespace stakeout {

class CanvasActions;
class GraphCanvas;
class QueryDocument;

/// Floats the palette and the view's tools over a canvas, and an invitation while it is empty.
void addCanvasOverlay(GraphCanvas& canvas, QueryDocument& document, const CanvasActions& actions, QAction* explain,
                      QAction* gallery);

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace stakeout

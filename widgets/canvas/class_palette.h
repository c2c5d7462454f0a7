#pragma once

#include <QFrame>

namespace stakeout::widgets {

class GraphCanvas;

/// A button for each kind of entity. Dragging one onto the canvas adds a node there, and a click triggers its action.
/// The buttons are named "palettePerson", "paletteVehicle" and "paletteObject".
class ClassPalette : public QFrame {
    Q_OBJECT

public:
    /// Each action's data is its class.
    ClassPalette(const QList<QAction*>& addActions, GraphCanvas& canvas);
};

} // namespace stakeout::widgets

#pragma once

#include "widgets/canvas/graph_geometry.h"

#include <QLineF>

#include <memory>

namespace stakeout::widgets {

class QueryDocument;

/// What a drag would do if it ended now.
struct GesturePreview {
    /// The graph to show in place of the document's.
    std::optional<query::Query> query;
    std::optional<QLineF> wire;
    std::optional<QRectF> band;
    NodeId target;
    QString hint;
};

/// One drag on the canvas, in its coordinates. Dropping the object without finish() abandons the drag.
class Gesture {
public:
    virtual ~Gesture() = default;
    virtual GesturePreview dragTo(QPointF point) = 0;
    virtual void finish(QPointF point) = 0;
};

/// Selects what was pressed, and returns what dragging from there does. `extends` keeps the selection.
std::unique_ptr<Gesture> gestureFrom(QueryDocument& document, const GraphGeometry& geometry, QPointF point,
                                     bool extends);
/// Brings a new node in from the palette.
std::unique_ptr<Gesture> placingGesture(QueryDocument& document, const QString& className);

} // namespace stakeout::widgets

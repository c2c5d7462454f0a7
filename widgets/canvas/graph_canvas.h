#pragma once

#include "widgets/canvas/gesture.h"
#include "widgets/canvas/graph_painter.h"
#include "widgets/canvas/viewport.h"

#include <QWidget>

namespace stakeout::widgets {

/// Shows a document's graph and lets the mouse and the arrow keys work on it.
/// The actions added to it form its context menu, and their keys win over the window's while it has the focus.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(QueryDocument& document, QWidget* parent = nullptr);

    void setFactors(const std::vector<Factor>& factors);
    void setExplanation(const std::optional<query::Explanation>& explanation);

    double zoom() const { return m_viewport.zoom(); }
    void zoomBy(double factor);
    void fitGraph();
    /// Where the middle of some nodes' cards and edges' labels is in this widget.
    QPoint centreOf(const query::Selection& items) const;
    QPoint handleOf(NodeId node) const;

    /// A drag that began in the palette. Points are in this widget, and may lie outside it.
    void beginPlacing(const QString& className);
    void dragTo(QPoint point);
    void dropAt(QPoint point);
    /// Abandons a drag.
    void endGesture();

signals:
    /// The user asks to edit what is selected.
    void activated();
    /// What is on show may have changed. A node that is being dragged in counts.
    void shown(bool isEmpty);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showDocument();
    void showGraph(const query::Query& query);
    void keepGraphInView();
    void hoverAt(QPointF point);
    void pan(QPointF by);
    /// What a key does here. Empty for keys that are the window's.
    std::function<void()> responseTo(const QKeyEvent& key);
    QRectF room() const;
    QString hint() const;
    void paintGrid(QPainter& painter) const;
    void paintGesture(QPainter& painter) const;

    QueryDocument& m_document;
    GraphGeometry m_geometry;
    GraphDecoration m_decoration;
    Viewport m_viewport;
    /// Until the user zooms or pans, the whole graph stays in view.
    bool m_followsGraph = true;
    std::unique_ptr<Gesture> m_gesture;
    GesturePreview m_preview;
    QPoint m_pressedAt;
    bool m_isDragging = false;
};

} // namespace stakeout::widgets

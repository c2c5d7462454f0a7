#pragma once

#include "widgets/video/box_drag.h"

#include <QWidget>

namespace stakeout::widgets {

/// A photograph on which a box can be dragged out.
class PhotographView : public QWidget {
    Q_OBJECT

public:
    explicit PhotographView(QImage photograph, QWidget* parent = nullptr);

    /// In the photograph's pixels. All of it, until a box is drawn.
    QRect box() const { return m_box; }
    /// From the photograph's pixels to the widget's.
    QTransform toWidget() const;
    QSize sizeHint() const override { return {520, 380}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QImage m_photograph;
    QRect m_box;
    BoxDrag m_drag;
};

} // namespace stakeout::widgets

#pragma once

#include "media/annotated_frame.h"

#include <QWidget>

namespace stakeout::widgets {

class ViewTool;

/// How annotated frames look on screen: as in an export, but with class symbols where there is no footage.
media::OverlayStyle screenStyle();

/// Shows an annotated frame. The wheel zooms, a drag pans, and a tool may take the mouse.
class VideoView : public QWidget {
    Q_OBJECT

public:
    explicit VideoView(QWidget* parent = nullptr);

    /// Shows only a sentence, until the next annotated frame.
    void showMessage(const QString& message);
    /// Takes effect with the next annotated frame. An empty `found` has no action to zoom to.
    void setScene(QSize picture, const Return& found);
    /// The caption is for screen readers. On the picture it would cover the clock that cameras write there.
    void setAnnotatedFrame(const media::AnnotatedFrame& annotated, const QString& caption, bool insideSpan);
    const media::AnnotatedFrame& annotated() const { return m_annotated; }

    void setZoomedToAction(bool zoomed);
    /// Pans to a box of the picture, unless its centre is in view.
    void bringIntoView(const QRectF& box);
    void setBystandersShown(bool shown);
    /// Painted under the tool.
    void setUnderlay(std::function<void(QPainter&, const QTransform&)> underlay) { m_underlay = std::move(underlay); }
    void setTool(ViewTool* tool);

    /// From the picture's pixels to the widget's.
    QTransform toWidget() const { return media::fitted(m_view, rect()); }

signals:
    void framingChanged(const QRectF& view, double scale);
    /// A right click, at a point of the picture.
    void menuWanted(QPointF point, QPoint onScreen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Pan, Tool };

    bool movesCrosshair(int key) const;
    void useCrosshair(const QKeyEvent& event);
    void reframe();
    void setView(const QRectF& view);
    void zoomBy(double factor, QPointF anchor);
    QPointF onPicture(QPointF position) const;

    media::AnnotatedFrame m_annotated;
    QString m_message;
    bool m_hasFrame = false;
    bool m_insideSpan = false;
    QSizeF m_picture{1, 1};
    Return m_found;
    QRectF m_view{0, 0, 1, 1};
    /// The view of the last scene, for as long as its annotated frame is still up.
    std::optional<QRectF> m_lastSceneView;
    bool m_zoomedToAction = false;
    bool m_zoomedByHand = false;
    media::OverlayStyle m_style = screenStyle();
    std::function<void(QPainter&, const QTransform&)> m_underlay;
    ViewTool* m_tool = nullptr;
    Drag m_drag = Drag::None;
    QPointF m_dragFrom;
    /// The keyboard's pointer in a drawing tool: arrows move it, Space clicks, and Shift with arrows drags.
    std::optional<QPointF> m_crosshair;
};

} // namespace stakeout::widgets

#pragma once

#include "scene/traffic.h"
#include "scene/zone.h"

#include <QImage>
#include <QWidget>

namespace stakeout::widgets {

/// A camera's picture under a layer of paths or heat, on which a way can be drawn. Points are from 0 to 1 across it.
class TrafficMap : public QWidget {
    Q_OBJECT

public:
    /// `reach` is half the width of a stroke, as a share of the picture's diagonal.
    explicit TrafficMap(double reach, QWidget* parent = nullptr);

    /// An empty shape leaves the map blank. A null picture gives a plain ground.
    void setPicture(QSize shape, const QImage& picture);
    void setLayer(const QImage& layer, bool isHeat);
    void setZones(std::vector<Zone> zones);
    /// The one that stands out, if any.
    void setTrail(FloorTrail trail);
    void setStroke(std::vector<QPointF> stroke);
    QPoint placeOf(QPointF point) const;

signals:
    /// One point for a click, and none if the stroke is to go.
    void strokeDrawn(const std::vector<QPointF>& stroke);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect pictureRect() const;
    QPointF pointAt(QPointF place) const;
    void paintStroke(QPainter& painter) const;
    void paintHeatScale(QPainter& painter) const;

    double m_reach;
    QSize m_shape;
    QImage m_picture;
    QImage m_layer;
    bool m_isHeat = false;
    std::vector<Zone> m_zones;
    FloorTrail m_trail;
    std::vector<QPointF> m_stroke;
    bool m_isDrawing = false;
    /// The keyboard's pointer: arrows move it, with Shift they draw, and Enter ends the stroke.
    std::optional<QPointF> m_pen;
};

} // namespace stakeout::widgets

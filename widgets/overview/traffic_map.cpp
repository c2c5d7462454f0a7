#include "widgets/overview/traffic_map.h"

#include "media/annotated_frame.h"
#include "widgets/overview/traffic_layers.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace stakeout::widgets {
namespace {

bool isMapKey(const QKeyEvent& event) {
    static const QList<int> keys{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,    Qt::Key_Down,
                                 Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape};
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) && keys.contains(event.key());
}

} // namespace

TrafficMap::TrafficMap(double reach, QWidget* parent) : QWidget(parent), m_reach(reach) {
    setAccessibleName(tr("Map of the camera's picture"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TrafficMap::setPicture(QSize shape, const QImage& picture) {
    if (shape != m_shape || picture.cacheKey() != m_picture.cacheKey()) {
        m_shape = shape;
        m_picture = picture;
        update();
    }
}

void TrafficMap::setLayer(const QImage& layer, bool isHeat) {
    m_layer = layer;
    m_isHeat = isHeat;
    update();
}

void TrafficMap::setZones(std::vector<Zone> zones) {
    m_zones = std::move(zones);
    update();
}

void TrafficMap::setTrail(FloorTrail trail) {
    m_trail = std::move(trail);
    update();
}

void TrafficMap::setStroke(std::vector<QPointF> stroke) {
    if (!m_isDrawing) {
        m_stroke = std::move(stroke);
        update();
    }
}

QPoint TrafficMap::placeOf(QPointF point) const {
    const QRect picture = pictureRect();
    return picture.topLeft() + QPointF(point.x() * picture.width(), point.y() * picture.height()).toPoint();
}

QRect TrafficMap::pictureRect() const {
    QRect picture({0, 0}, m_shape.scaled(size(), Qt::KeepAspectRatio));
    picture.moveCenter(rect().center());
    return picture;
}

QPointF TrafficMap::pointAt(QPointF place) const {
    const QRectF picture = pictureRect();
    return {std::clamp((place.x() - picture.left()) / picture.width(), 0.0, 1.0),
            std::clamp((place.y() - picture.top()) / picture.height(), 0.0, 1.0)};
}

bool TrafficMap::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isMapKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void TrafficMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), media::letterboxColour);
    if (m_shape.isEmpty()) {
        return;
    }
    const QRect picture = pictureRect();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    if (m_picture.isNull()) {
        painter.fillRect(picture, media::groundColour);
    } else {
        // Dimmed, so that what lies over it shows on any footage.
        painter.setOpacity(0.55);
        painter.drawImage(picture, m_picture);
        painter.setOpacity(1);
    }
    painter.drawImage(picture, m_layer);
    painter.setPen(QPen(QColor(255, 255, 255, 200), 1.2, Qt::DashLine));
    for (const Zone& zone : m_zones) {
        QPolygon outline;
        for (const QPointF point : zone.points) {
            outline << placeOf(point);
        }
        zone.isLine() ? painter.drawPolyline(outline) : painter.drawPolygon(outline);
    }
    paintStroke(painter);
    if (m_isHeat) {
        paintHeatScale(painter);
    } else {
        paintTrailOn(painter, m_trail, picture, QColor(0, 0, 0, 130), 3.6);
        paintTrailOn(painter, m_trail, picture, Qt::white, 2.2);
    }
    painter.setBrush(Qt::NoBrush);
    if (hasFocus() && m_pen) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawEllipse(placeOf(*m_pen), 6, 6);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(themeColours().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void TrafficMap::paintStroke(QPainter& painter) const {
    if (m_stroke.empty()) {
        return;
    }
    const QRect picture = pictureRect();
    QPainterPath band(placeOf(m_stroke.front()) + QPointF(0.01, 0));
    for (const QPointF point : m_stroke) {
        band.lineTo(placeOf(point));
    }
    painter.strokePath(band,
                       QPen(QColor(255, 255, 255, 60), 2 * m_reach * std::hypot(picture.width(), picture.height()),
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    paintTrailOn(painter, {.pieces = {m_stroke}}, picture, QColor(255, 226, 92), 2.5);
}

void TrafficMap::paintHeatScale(QPainter& painter) const {
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    const QString least = tr("passing");
    const QString most = tr("longest");
    const int leastWidth = painter.fontMetrics().horizontalAdvance(least);
    const QRect patch(6, height() - 24, leastWidth + painter.fontMetrics().horizontalAdvance(most) + 80, 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(patch, 4, 4);
    const QRect bar(patch.left() + leastWidth + 10, patch.top() + 6, 60, 6);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    ramp.setStops(heatColours());
    painter.fillRect(bar, ramp);
    painter.setPen(Qt::white);
    painter.drawText(patch.adjusted(5, 0, -5, 0), Qt::AlignVCenter, least);
    painter.drawText(patch.adjusted(5, 0, -5, 0), Qt::AlignVCenter | Qt::AlignRight, most);
}

void TrafficMap::mousePressEvent(QMouseEvent* event) {
    m_pen.reset();
    m_isDrawing = event->button() == Qt::LeftButton && !m_shape.isEmpty();
    if (m_isDrawing) {
        m_stroke = {pointAt(event->position())};
        update();
    }
}

void TrafficMap::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDrawing && (event->pos() - placeOf(m_stroke.back())).manhattanLength() >= 6) {
        m_stroke.push_back(pointAt(event->position()));
        update();
    }
}

void TrafficMap::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_isDrawing, false)) {
        emit strokeDrawn(std::vector(m_stroke));
    }
}

void TrafficMap::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_shape.isEmpty() || !isMapKey(*event)) {
        event->ignore();
        return;
    }
    const QPointF from = m_pen.value_or(QPointF(0.5, 0.5));
    if (key == Qt::Key_Escape) {
        m_isDrawing = false;
        m_stroke.clear();
        emit strokeDrawn({});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit strokeDrawn(std::exchange(m_isDrawing, false) ? std::vector(m_stroke) : std::vector{from});
    } else {
        const QPoint direction(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                               int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
        m_pen = pointAt(placeOf(from) + 12 * direction);
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            if (!std::exchange(m_isDrawing, true)) {
                m_stroke = {from};
            }
            m_stroke.push_back(*m_pen);
        }
    }
    update();
}

} // namespace stakeout::widgets

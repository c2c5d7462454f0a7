#include "synthetic/painting.h"

#include <QPainter>

namespace stakeout::synthetic {
namespace {

/// A rectangle about a pose, with its corners cut, running anticlockwise.
QPolygonF outlineOf(const Pose& pose, double back, double front, double halfWidth, double cut) {
    return QList<QPointF>{pose.offset(front, cut - halfWidth), pose.offset(front, halfWidth - cut),
                          pose.offset(front - cut, halfWidth), pose.offset(back + cut, halfWidth),
                          pose.offset(back, halfWidth - cut),  pose.offset(back, cut - halfWidth),
                          pose.offset(back + cut, -halfWidth), pose.offset(front - cut, -halfWidth)};
}

struct Layer {
    QPolygonF outline;
    double lift = 0;
};

class ActorPainter {
public:
    ActorPainter(QImage& image, const GroundCamera& camera) : m_painter(&image), m_camera(camera) {
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void shadow(const Actor& actor, const Pose& pose);
    void car(const ActorShape& body, const Pose& pose);
    void person(const ActorShape& body, const Pose& pose, double swing);
    void bag(const ActorShape& body, const Pose& pose);

private:
    void fill(const QPolygonF& shape, const QColor& colour, const QColor& edge);
    void solid(const Layer& bottom, const Layer& top, const QColor& sides, const QColor& lid, bool framed = false);
    void wheels(const ActorShape& body, const Pose& pose, bool nearSide);
    void limb(QPointF from, double fromLift, QPointF to, double toLift, double thickness, const QColor& colour);
    bool facesCamera(QPointF from, QPointF to) const { return m_camera.project(to).x() > m_camera.project(from).x(); }

    QPainter m_painter;
    const GroundCamera& m_camera;
};

void ActorPainter::fill(const QPolygonF& shape, const QColor& colour, const QColor& edge) {
    m_painter.setPen(QPen(edge, edge == colour ? 0.7 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(colour);
    m_painter.drawPolygon(shape);
}

void ActorPainter::solid(const Layer& bottom, const Layer& top, const QColor& sides, const QColor& lid, bool framed) {
    const QPolygonF low = projected(m_camera, bottom.outline, bottom.lift);
    const QPolygonF high = projected(m_camera, top.outline, top.lift);
    for (qsizetype i = 0; i < low.size(); ++i) {
        const qsizetype next = (i + 1) % low.size();
        const QPointF along = low[next] - low[i];
        const QPointF up = high[i] - low[i];
        if (along.x() * up.y() < along.y() * up.x()) {
            const double sunward = std::cos(headingOf(bottom.outline[next] - bottom.outline[i]) + 0.7);
            const QColor lit = sides.darker(int(135 - 22 * sunward));
            fill(QList<QPointF>{low[i], low[next], high[next], high[i]}, lit, framed ? lid.darker(115) : lit);
        }
    }
    fill(high, lid, lid);
}

void ActorPainter::limb(QPointF from, double fromLift, QPointF to, double toLift, double thickness,
                        const QColor& colour) {
    m_painter.setPen(QPen(colour, thickness * m_camera.pixelsPerMetre(from), Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(m_camera.project(from, fromLift), m_camera.project(to, toLift));
}

void ActorPainter::shadow(const Actor& actor, const Pose& pose) {
    const ActorShape& body = actor.body;
    const Pose cast{pose.at + QPointF(0.12, 0.03) * body.height, pose.heading};
    const double half = body.length / 2 + 0.05;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(0, 0, 8, 55));
    m_painter.drawPolygon(projected(m_camera, outlineOf(cast, -half, half, body.width / 2 + 0.05, body.width / 5)));
}

void ActorPainter::wheels(const ActorShape& body, const Pose& pose, bool nearSide) {
    for (const double side : {-1.0, 1.0}) {
        const double left = side * body.width / 2;
        if (facesCamera(pose.offset(side, left), pose.offset(-side, left)) != nearSide) {
            continue;
        }
        for (const double axle : {-0.3 * body.length, 0.31 * body.length}) {
            for (const auto& [radius, colour] : {std::pair(0.34, QColor(24, 24, 26)), {0.18, QColor(176, 180, 186)}}) {
                QPolygonF disc;
                for (int step = 0; step < 14; ++step) {
                    const QPointF rim = towards(step * pi / 7, radius);
                    disc << m_camera.project(pose.offset(axle + rim.x(), left), 0.34 + rim.y());
                }
                fill(disc, colour, colour);
            }
        }
    }
}

void ActorPainter::car(const ActorShape& body, const Pose& pose) {
    const QColor paint(body.colour);
    const double half = body.length / 2;
    const double side = body.width / 2;
    const Layer waist{outlineOf(pose, -half, half, side, 0.28), 0.72};
    wheels(body, pose, false);
    solid({waist.outline, 0.22}, waist, paint, paint);
    solid(waist, {outlineOf(pose, 0.1 - half, half - 0.22, side - 0.07, 0.28), 0.92}, paint.lighter(122), paint);
    for (const double end : {-1.0, 1.0}) {
        for (const double left : {-side, side}) {
            const QPointF outer = pose.offset(end * (half - 0.12), 0.8 * left);
            limb(pose.offset(end * (half - 0.05), 0.5 * left), 0.76, outer, 0.76, 0.12,
                 end > 0 ? QColor(250, 246, 220) : QColor(170, 24, 24));
        }
    }
    solid({outlineOf(pose, -0.72 * half, 0.48 * half, side - 0.1, 0.1), 0.92},
          {outlineOf(pose, -0.48 * half, 0.16 * half, side - 0.27, 0.08), body.height}, QColor(62, 78, 94),
          paint.lighter(110), true);
    wheels(body, pose, true);
}

void ActorPainter::person(const ActorShape& body, const Pose& pose, double swing) {
    const QColor shirt(body.colour);
    const QColor trousers = body.colour % 2 == 0 ? QColor(40, 46, 66) : QColor(52, 48, 46);
    const double tall = body.height;
    const double farSide = std::cos(pose.heading) > 0 ? 1 : -1;
    const auto arm = [&](double side) {
        limb(pose.offset(0, 0.24 * side), 0.79 * tall, pose.offset(-0.7 * swing * side, 0.29 * side), 0.5 * tall, 0.13,
             shirt.darker(118));
    };
    arm(farSide);
    for (const double side : {farSide, -farSide}) {
        limb(pose.offset(0, 0.1 * side), 0.5 * tall, pose.offset(swing * side, 0.11 * side), 0.08, 0.19, trousers);
    }
    for (const double side : {farSide, -farSide}) {
        limb(pose.offset(0, 0.06 * side), 0.56 * tall, pose.offset(0, 0.09 * side), 0.76 * tall, 0.34, shirt);
    }
    arm(-farSide);
    limb(pose.at, 0.92 * tall, pose.at, 0.94 * tall, 0.24, QColor(206, 160, 128));
    limb(pose.offset(-0.04, 0), 0.97 * tall, pose.offset(-0.01, 0), 0.98 * tall, 0.22, QColor(50, 36, 28));
}

void ActorPainter::bag(const ActorShape& body, const Pose& pose) {
    const QColor cloth(body.colour);
    const double half = body.length / 2;
    solid({outlineOf(pose, -half, half, body.width / 2, 0.06), pose.lift},
          {outlineOf(pose, -0.8 * half, 0.8 * half, 0.4 * body.width, 0.06), pose.lift + body.height}, cloth,
          cloth.lighter(130));
}

} // namespace

void paintActors(QImage& image, const GroundCamera& camera, std::vector<const Actor*> actors, double time) {
    std::erase_if(actors, [&](const Actor* actor) { return !actor->existsAt(time); });
    std::ranges::stable_sort(actors, {}, [&](const Actor* actor) { return -actor->poseAt(time).at.y(); });
    ActorPainter painter(image, camera);
    for (const Actor* actor : actors) {
        painter.shadow(*actor, actor->poseAt(time));
    }
    for (const Actor* actor : actors) {
        const Pose pose = actor->poseAt(time);
        switch (actor->body.kind) {
        case Kind::Vehicle:
            painter.car(actor->body, pose);
            break;
        case Kind::Person:
            painter.person(actor->body, pose, 0.24 * std::min(actor->speedAt(time), 1.4) * std::sin(5.7 * time));
            break;
        case Kind::Object:
            painter.bag(actor->body, pose);
            break;
        }
    }
}

} // namespace stakeout::synthetic

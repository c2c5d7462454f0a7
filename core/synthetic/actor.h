#pragma once

#include "scene/tracklet.h"

#include <QPointF>

#include <cmath>

/// The inside of the generator. Lengths are metres on the ground, with x to the right of the picture and y away from
/// the camera. Times are seconds, and angles are radians, turning left.
namespace stakeout::synthetic {

inline QPointF towards(double heading, double metres = 1) {
    return {metres * std::cos(heading), metres * std::sin(heading)};
}
inline double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}
inline double headingOf(QPointF vector) {
    return std::atan2(vector.y(), vector.x());
}

struct Pose {
    QPointF at;
    double heading = 0;
    /// Of its underside, above the ground.
    double lift = 0;

    /// The point so far ahead and so far to the left.
    QPointF offset(double ahead, double left) const {
        const QPointF forward = towards(heading);
        return at + ahead * forward + left * QPointF(-forward.y(), forward.x());
    }
};

struct ActorShape {
    Kind kind = Kind::Person;
    double length = 0;
    double width = 0;
    double height = 0;
    /// 0xRRGGBB, for scenes that are painted.
    std::uint32_t colour = 0x808080;
};

/// What lies beyond one end of an actor's script.
enum class Beyond : std::uint8_t {
    /// It keeps its course until it is out of the picture.
    Border,
    /// It comes out of, or goes into, something.
    Nothing,
    /// It stands there until that end of the video.
    Standing
};

struct TimedLabel {
    QString name;
    double from = 0;
    double until = 0;
};

/// One thing and its path. Each move begins where and when the last one ended.
class Actor {
public:
    struct Key {
        double time = 0;
        Pose pose;
    };

    Actor(const ActorShape& shape, const Pose& start, double time, double speed);

    ActorShape body;
    Beyond before = Beyond::Border;
    Beyond after = Beyond::Border;
    std::vector<TimedLabel> labels;

    const std::vector<Key>& keys() const { return m_keys; }
    double began() const { return m_keys.front().time; }
    double now() const { return m_keys.back().time; }
    Pose pose() const { return m_keys.back().pose; }
    double speed() const { return m_speed; }
    Pose poseAt(double time) const;
    double speedAt(double time) const;
    bool existsAt(double time) const;
    /// From a point to the actor's outline on the ground.
    double distanceAt(double time, QPointF point) const;

    void wait(double seconds);
    void waitUntil(double time) { wait(time - now()); }
    /// Along an arc, changing speed evenly. Negative metres reverse.
    void go(double metres, double endSpeed, double turn = 0);
    /// Straight, facing the way it goes.
    void walkTo(QPointF target, double speed);
    /// Skids to a stand from a velocity that need not be its heading.
    void slide(QPointF velocity, double deceleration, double spin);
    void moveTo(const Pose& target, double seconds);

    /// Turns the whole path about the origin, then shifts it.
    void transform(double rotation, QPointF shift, double delay);
    /// Carries on the first or last step for so long.
    void extendBack(double seconds);
    void extendOn(double seconds);

private:
    std::vector<Key> m_keys;
    double m_speed;
};

} // namespace stakeout::synthetic

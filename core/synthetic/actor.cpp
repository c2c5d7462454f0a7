#include "synthetic/actor.h"

#include "synthetic/rng.h"

namespace stakeout::synthetic {
namespace {

constexpr double keySeconds = 0.1;

int stepsIn(double seconds) {
    return std::max(1, int(std::ceil(seconds / keySeconds)));
}

Actor::Key carriedOn(const Actor::Key& inner, const Actor::Key& end, double seconds) {
    Actor::Key key = end;
    key.time += seconds;
    key.pose.at += (end.pose.at - inner.pose.at) * seconds / (end.time - inner.time);
    return key;
}

} // namespace

Actor::Actor(const ActorShape& shape, const Pose& start, double time, double speed)
    : body(shape), m_keys{{time, start}}, m_speed(speed) {}

Pose Actor::poseAt(double time) const {
    const auto next = std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    if (next == m_keys.begin() || next == m_keys.end()) {
        return next == m_keys.end() ? pose() : next->pose;
    }
    const Pose& a = next[-1].pose;
    const Pose& b = next->pose;
    const double share = (time - next[-1].time) / (next->time - next[-1].time);
    return {a.at + (b.at - a.at) * share, a.heading + std::remainder(b.heading - a.heading, 2 * pi) * share,
            a.lift + (b.lift - a.lift) * share};
}

double Actor::speedAt(double time) const {
    return lengthOf(poseAt(time + keySeconds).at - poseAt(time - keySeconds).at) / (2 * keySeconds);
}

bool Actor::existsAt(double time) const {
    return (time >= began() || before == Beyond::Standing) && (time <= now() || after == Beyond::Standing);
}

double Actor::distanceAt(double time, QPointF point) const {
    const Pose own = poseAt(time);
    const QPointF away = point - own.at;
    const double ahead = QPointF::dotProduct(away, towards(own.heading));
    const double aside = QPointF::dotProduct(away, towards(own.heading + pi / 2));
    return std::hypot(std::max(0.0, std::abs(ahead) - body.length / 2),
                      std::max(0.0, std::abs(aside) - body.width / 2));
}

void Actor::wait(double seconds) {
    moveTo(pose(), seconds);
    m_speed = 0;
}

void Actor::moveTo(const Pose& target, double seconds) {
    if (seconds > 1e-6) {
        m_keys.push_back({now() + seconds, target});
    }
}

void Actor::go(double metres, double endSpeed, double turn) {
    const double seconds = 2 * std::abs(metres) / (m_speed + endSpeed);
    const int steps = stepsIn(seconds);
    const double startHeading = pose().heading;
    double covered = 0;
    for (int step = 1; step <= steps; ++step) {
        const double stride = std::lerp(m_speed, endSpeed, (step - 0.5) / steps) * seconds / steps;
        covered += stride / std::abs(metres);
        // The wheel is turned in and out gradually.
        const double heading = startHeading + turn * (covered - 0.6 * std::sin(2 * pi * covered) / (2 * pi));
        moveTo({pose().at + towards((pose().heading + heading) / 2, std::copysign(stride, metres)), heading},
               seconds / steps);
    }
    m_speed = endSpeed;
}

void Actor::walkTo(QPointF target, double speed) {
    const QPointF from = pose().at;
    const double heading = headingOf(target - from);
    const double seconds = lengthOf(target - from) / speed;
    moveTo({from + (target - from) * 0.2, heading}, 0.2 * seconds);
    moveTo({target, heading}, 0.8 * seconds);
    m_speed = speed;
}

void Actor::slide(QPointF velocity, double deceleration, double spin) {
    const Pose start = pose();
    const double seconds = lengthOf(velocity) / deceleration;
    const int steps = stepsIn(seconds);
    for (int step = 1; step <= steps; ++step) {
        const double done = 1 - std::pow(1 - double(step) / steps, 2);
        moveTo({start.at + velocity * seconds / 2 * done, start.heading + spin * done}, seconds / steps);
    }
    m_speed = 0;
}

void Actor::transform(double rotation, QPointF shift, double delay) {
    const Pose frame{shift, rotation};
    for (Key& key : m_keys) {
        key = {key.time + delay,
               {frame.offset(key.pose.at.x(), key.pose.at.y()), key.pose.heading + rotation, key.pose.lift}};
    }
    for (TimedLabel& label : labels) {
        label.from += delay;
        label.until += delay;
    }
}

void Actor::extendBack(double seconds) {
    m_keys.insert(m_keys.begin(), carriedOn(m_keys.at(1), m_keys.front(), -seconds));
}

void Actor::extendOn(double seconds) {
    m_keys.push_back(carriedOn(m_keys.at(m_keys.size() - 2), m_keys.back(), seconds));
}

} // namespace stakeout::synthetic

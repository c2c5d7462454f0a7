#pragma once

#include "synthetic/actor.h"
#include "synthetic/rng.h"

#include <deque>

namespace stakeout::synthetic {

using Actors = std::vector<Actor*>;

struct ScriptedEvent {
    QString activity;
    double from = 0;
    double until = 0;
    /// Positions among the scenario's actors.
    std::vector<std::size_t> cast;
};

/// A few actors' scripts around the origin. Each deed records its own events, so none can be forgotten.
class Scenario {
public:
    explicit Scenario(Rng& rng) : m_rng(&rng) {}

    std::deque<Actor> actors;
    std::vector<ScriptedEvent> scriptedEvents;

    Rng& rng() const { return *m_rng; }
    double between(double low, double high) const { return m_rng->between(low, high); }
    void record(const char* activity, double from, double until, const Actors& cast);
    void transform(double rotation, QPointF shift, double delay);

    /// A car that passes `pose` at `time`.
    Actor& car(const Pose& pose, double time, double speed);
    /// A car that has just driven in and stopped.
    Actor& arrivingCar();
    Actor& parkedCar(const Pose& pose);
    void stop(Actor& car, double deceleration);
    void stop(Actor& car) { stop(car, between(1.1, 2.6)); }
    /// After a long stand with nobody getting in or out, this is also a suspicious stop.
    void start(Actor& car, double speed);
    void start(Actor& car) { start(car, between(3, 7)); }
    /// Sharp enough, this is a turn or a U-turn.
    void turn(Actor& car, double angle, double radius, double endSpeed);
    /// Starts, at times by backing out first, and goes.
    void driveOff(Actor& car);

    /// A person who walks up to `pose` and is there at `time`.
    Actor& walker(const Pose& pose, double time, double speed);
    Actor& walker(const Pose& pose, double time) { return walker(pose, time, walkingPace()); }
    /// Stands, shifting their weight.
    void standUntil(Actor& person, double time);
    void walkOff(Actor& person, double heading);
    double walkingPace() const { return between(1.0, 1.7); }

    /// Where one stands to get in, facing the car. The left side is 1 and the right -1.
    Pose doorOf(const Actor& car, double side) const;
    Pose bootOf(const Actor& car) const;
    /// From beside the car.
    void mount(Actor& person, Actor& car);
    Actor& dismount(Actor& car, double time, double side);

    /// A bag that comes into the picture with a person, or, at a later time, out of something.
    Actor& bagOf(const Actor& person, std::optional<double> appearing = std::nullopt);
    /// Keeps the bag in the person's hand, as far as their script goes.
    void carry(Actor& bag, const Actor& person);

private:
    std::size_t positionOf(const Actor* actor) const;

    Rng* m_rng;
};

} // namespace stakeout::synthetic

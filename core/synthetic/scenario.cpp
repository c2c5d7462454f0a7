#include "synthetic/scenario.h"

namespace stakeout::synthetic {
namespace {

constexpr double suspiciousSeconds = 10;

Pose handOf(const Actor& person, double time) {
    const Pose pose = person.poseAt(time);
    return {pose.offset(0, -0.38), pose.heading, 0.4};
}

} // namespace

std::size_t Scenario::positionOf(const Actor* actor) const {
    return std::size_t(std::ranges::find(actors, actor, [](const Actor& one) { return &one; }) - actors.begin());
}

void Scenario::record(const char* activity, double from, double until, const Actors& cast) {
    ScriptedEvent& scripted = scriptedEvents.emplace_back(ScriptedEvent{activity, from, until});
    for (const Actor* actor : cast) {
        scripted.cast.push_back(positionOf(actor));
    }
}

void Scenario::transform(double rotation, QPointF shift, double delay) {
    for (Actor& actor : actors) {
        actor.transform(rotation, shift, delay);
    }
    for (ScriptedEvent& scripted : scriptedEvents) {
        scripted.from += delay;
        scripted.until += delay;
    }
}

Actor& Scenario::car(const Pose& pose, double time, double speed) {
    const double bulk = between(0, 1);
    const ActorShape body{Kind::Vehicle, std::lerp(4.0, 5.1, bulk), std::lerp(1.7, 1.95, bulk),
                          between(1.4, 1.5 + 0.4 * bulk)};
    constexpr double runUp = 0.5;
    Actor& car = actors.emplace_back(body, Pose{pose.offset(-runUp * speed, 0), pose.heading}, time - runUp, speed);
    if (speed > 0) {
        car.go(runUp * speed, speed);
    }
    return car;
}

Actor& Scenario::arrivingCar() {
    const bool turnsIn = m_rng->chance(0.3);
    Actor& arriving = car({{-8, 0}}, 0, turnsIn ? between(3, 4.5) : between(3, 7));
    if (turnsIn) {
        turn(arriving, m_rng->sign() * pi / 2, between(5, 7), between(1.8, 2.8));
    }
    stop(arriving);
    return arriving;
}

Actor& Scenario::parkedCar(const Pose& pose) {
    Actor& parked = car(pose, 0, 0);
    parked.before = parked.after = Beyond::Standing;
    return parked;
}

void Scenario::stop(Actor& car, double deceleration) {
    car.go(car.speed() * car.speed() / (2 * deceleration), 0);
    record("car-stops", car.now() - between(1.8, 3.2), car.now() + 0.4, {&car});
}

void Scenario::start(Actor& car, double speed) {
    const std::size_t position = positionOf(&car);
    const auto last = std::find_if(scriptedEvents.rbegin(), scriptedEvents.rend(), [&](const ScriptedEvent& scripted) {
        return std::ranges::count(scripted.cast, position) > 0;
    });
    if (last != scriptedEvents.rend() && last->activity == "car-stops" &&
        car.now() - last->until >= suspiciousSeconds) {
        record("suspicious-stop", last->from, car.now() + 2, {&car});
    }
    record("car-starts", car.now() - 0.4, car.now() + between(1.8, 3.4), {&car});
    car.after = Beyond::Border;
    car.go(std::copysign(speed * speed / (2 * between(0.9, 2.2)), speed), std::abs(speed));
}

void Scenario::turn(Actor& car, double angle, double radius, double endSpeed) {
    const double from = car.now();
    car.go(std::abs(angle) * radius, endSpeed, angle);
    if (std::abs(angle) > 0.8 * pi) {
        record("u-turn", from - 0.7, car.now() + 0.7, {&car});
    } else if (std::abs(angle) > 0.3 * pi) {
        record(angle > 0 ? "turn-left" : "turn-right", from - 0.4, car.now() + 0.4, {&car});
    }
}

void Scenario::driveOff(Actor& car) {
    const double way = between(0, 1);
    if (way < 0.15) {
        start(car, -between(1.2, 1.8));
        car.go(-between(2, 3), car.speed(), m_rng->sign() * 0.5);
        car.go(-1, 0);
        record("car-stops", car.now() - 1.8, car.now() + 0.4, {&car});
        car.wait(between(0.8, 2));
        start(car);
    } else if (way < 0.35) {
        start(car, between(2, 3));
        turn(car, m_rng->sign() * pi / 2, between(5, 8), between(3.5, 5));
    } else {
        start(car);
    }
    car.go(2, car.speed());
}

Actor& Scenario::walker(const Pose& pose, double time, double speed) {
    const ActorShape body{Kind::Person, between(0.35, 0.45), between(0.5, 0.65), between(1.55, 1.9)};
    constexpr double approach = 2;
    Actor& person =
        actors.emplace_back(body, Pose{pose.offset(-approach * speed, 0), pose.heading}, time - approach, speed);
    person.moveTo(pose, approach);
    return person;
}

void Scenario::standUntil(Actor& person, double time) {
    const Pose spot = person.pose();
    while (time - person.now() > 2) {
        const QPointF sway{between(-0.1, 0.1), between(-0.1, 0.1)};
        const Pose shifted{spot.at + sway, spot.heading + between(-0.3, 0.3)};
        person.moveTo(shifted, between(1, 2));
    }
    person.waitUntil(time);
}

void Scenario::walkOff(Actor& person, double heading) {
    const double pace = walkingPace();
    person.walkTo(person.pose().at + towards(heading, 2), pace);
    const double metres = between(2, 5);
    person.go(metres, pace, between(-0.3, 0.3));
}

Pose Scenario::doorOf(const Actor& car, double side) const {
    const double ahead = between(-0.6, 0.5);
    return {car.pose().offset(ahead, side * (car.body.width / 2 + 0.5)),
            car.pose().heading - side * pi / 2 + between(-1.1, 1.1)};
}

Pose Scenario::bootOf(const Actor& car) const {
    const double left = between(-0.4, 0.4);
    return {car.pose().offset(-car.body.length / 2 - 0.5, left), car.pose().heading + between(-1.1, 1.1)};
}

void Scenario::mount(Actor& person, Actor& car) {
    const double arrived = person.now();
    standUntil(person, arrived + between(1, 3.5));
    const QPointF inwards = car.pose().at - person.pose().at;
    person.walkTo(person.pose().at + inwards * 0.45, between(0.4, 0.8));
    person.after = Beyond::Nothing;
    record("person-mount", arrived - 1, person.now() + 0.5, {&person, &car});
    car.waitUntil(person.now());
}

Actor& Scenario::dismount(Actor& car, double time, double side) {
    const Pose door = doorOf(car, side);
    const QPointF seat = door.at + (car.pose().at - door.at) * 0.45;
    const ActorShape body = Scenario(*m_rng).walker({}, 0).body;
    Actor& person = actors.emplace_back(body, Pose{seat, headingOf(door.at - seat)}, time, 0);
    person.before = Beyond::Nothing;
    person.walkTo(door.at, between(0.4, 0.8));
    standUntil(person, person.now() + between(0.8, 3));
    record("person-dismount", time - 0.5, person.now() + 1, {&person, &car});
    car.waitUntil(person.now());
    return person;
}

Actor& Scenario::bagOf(const Actor& person, std::optional<double> appearing) {
    const ActorShape body{Kind::Object, between(0.35, 0.6), between(0.25, 0.35), between(0.35, 0.6)};
    const double time = appearing.value_or(person.began());
    Actor& bag = actors.emplace_back(body, handOf(person, time), time, 0);
    bag.before = appearing ? Beyond::Nothing : Beyond::Border;
    return bag;
}

void Scenario::carry(Actor& bag, const Actor& person) {
    for (const Actor::Key& key : person.keys()) {
        bag.moveTo(handOf(person, key.time), key.time - bag.now());
    }
    bag.after = person.after;
}

} // namespace stakeout::synthetic

#include "synthetic/repertoire.h"

namespace stakeout::synthetic {
namespace {

constexpr double lane = 1.8;

double townSpeed(Scenario& scenario) {
    return scenario.between(8, 14);
}

QPointF velocityOf(const Actor& car) {
    return towards(car.pose().heading, car.speed());
}

/// From the moment of contact. The cars share momentum, skid, stand, and in the end are driven away.
void collide(Scenario& scenario, Actor& striking, Actor& struck) {
    const double contact = striking.now();
    const QPointF shared = (velocityOf(striking) + velocityOf(struck)) / 2;
    const double stand = scenario.between(12, 20);
    for (Actor* car : {&striking, &struck}) {
        const QPointF velocity = shared + (velocityOf(*car) - shared) * scenario.between(-0.15, 0.25);
        const double deceleration = scenario.between(5, 8);
        car->slide(velocity, deceleration, scenario.between(-1.2, 1.2));
        scenario.record("car-stops", car->now() - 1.5, car->now() + 1, {car});
        car->wait(car == &struck ? stand : stand + 10);
        scenario.start(*car, scenario.between(3, 4));
    }
    scenario.record("accident", contact - 0.5, contact + 1.5, {&striking, &struck});
}

void goOnAfterStopping(Scenario& scenario, Actor& car) {
    car.wait(scenario.between(1.5, 6));
    scenario.start(car, scenario.between(6, 9));
}

} // namespace

void crash(Scenario& scenario) {
    Actor& striking = scenario.car({{lane - 3, -lane}}, 0, townSpeed(scenario));
    const double way = scenario.between(0, 1);
    if (way < 0.65) {
        const double side = scenario.rng().sign();
        const Pose across{{lane, -lane + scenario.between(-1.5, 1.5)}, side * pi / 2};
        collide(scenario, striking, scenario.car(across, 0, scenario.between(5, 12)));
    } else if (way < 0.85) {
        collide(scenario, striking, scenario.car({{lane + 1.4, -lane}}, 0, scenario.between(1.5, 3)));
    } else {
        collide(scenario, striking, scenario.car({{lane + 1.2, -lane + 0.9}, pi + 0.4}, 0, scenario.between(4, 8)));
    }
}

void nearMiss(Scenario& scenario) {
    Actor& swerving = scenario.car({{-14, -lane}}, 0, townSpeed(scenario));
    const double speed = swerving.speed();
    const double angle = -scenario.between(0.2, 0.4);
    swerving.go(9, 0.55 * speed, angle);
    scenario.car({{lane, 3}, pi / 2}, swerving.now() + 0.2, townSpeed(scenario));
    swerving.go(7, 0.55 * speed, -angle);
    swerving.go(14, speed);
}

void hardBraking(Scenario& scenario) {
    Actor& car = scenario.car({{-16, -lane}}, 0, townSpeed(scenario));
    scenario.stop(car, scenario.between(5.5, 8));
    scenario.car({{lane, 0}, pi / 2}, car.now() + 0.3, townSpeed(scenario));
    goOnAfterStopping(scenario, car);
}

void junctionUTurn(Scenario& scenario) {
    Actor& car = scenario.car({{-18, -2 * lane}}, 0, scenario.between(7, 9));
    car.go(14, scenario.between(3, 4.5));
    scenario.turn(car, pi, scenario.between(4, 5), car.speed());
    car.go(14, 8);
}

void ordinaryCrossing(Scenario& scenario) {
    Actor& car = scenario.car({{-26, -lane}}, 0, scenario.between(7, 11));
    const double way = scenario.between(0, 1);
    if (way < 0.25) {
        scenario.stop(car, scenario.between(2, 3));
        goOnAfterStopping(scenario, car);
    } else if (way < 0.6) {
        car.go(18, scenario.between(4, 6));
        const bool left = scenario.rng().chance(0.5);
        scenario.turn(car, left ? pi / 2 : -pi / 2, left ? 10 : 6.5, car.speed());
        car.go(12, 9);
    } else {
        car.go(40, car.speed());
        scenario.car({{0, lane}, pi}, scenario.between(1, 4), townSpeed(scenario));
    }
}

} // namespace stakeout::synthetic

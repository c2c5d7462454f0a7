#include "synthetic/repertoire.h"

namespace stakeout::script {
namespace {

constexpr double lane = 1.8;

double townSpeed(Play& play) {
    return play.between(8, 14);
}

QPointF velocityOf(const Actor& car) {
    return towards(car.pose().heading, car.speed());
}

/// From the moment of contact. The cars share momentum, skid, stand, and in the end are driven away.
void collide(Play& play, Actor& striking, Actor& struck) {
    const double contact = striking.now();
    const QPointF shared = (velocityOf(striking) + velocityOf(struck)) / 2;
    const double stand = play.between(12, 20);
    for (Actor* car : {&striking, &struck}) {
        const QPointF velocity = shared + (velocityOf(*car) - shared) * play.between(-0.15, 0.25);
        const double deceleration = play.between(5, 8);
        car->slide(velocity, deceleration, play.between(-1.2, 1.2));
        play.record("car-stops", car->now() - 1.5, car->now() + 1, {car});
        car->wait(car == &struck ? stand : stand + 10);
        play.start(*car, play.between(3, 4));
    }
    play.record("accident", contact - 0.5, contact + 1.5, {&striking, &struck});
}

void goOnAfterStopping(Play& play, Actor& car) {
    car.wait(play.between(1.5, 6));
    play.start(car, play.between(6, 9));
}

} // namespace

void crash(Play& play) {
    Actor& striking = play.car({{lane - 3, -lane}}, 0, townSpeed(play));
    const double way = play.between(0, 1);
    if (way < 0.65) {
        const double side = play.dice().sign();
        const Pose across{{lane, -lane + play.between(-1.5, 1.5)}, side * pi / 2};
        collide(play, striking, play.car(across, 0, play.between(5, 12)));
    } else if (way < 0.85) {
        collide(play, striking, play.car({{lane + 1.4, -lane}}, 0, play.between(1.5, 3)));
    } else {
        collide(play, striking, play.car({{lane + 1.2, -lane + 0.9}, pi + 0.4}, 0, play.between(4, 8)));
    }
}

void nearMiss(Play& play) {
    Actor& swerving = play.car({{-14, -lane}}, 0, townSpeed(play));
    const double speed = swerving.speed();
    const double angle = -play.between(0.2, 0.4);
    swerving.go(9, 0.55 * speed, angle);
    play.car({{lane, 3}, pi / 2}, swerving.now() + 0.2, townSpeed(play));
    swerving.go(7, 0.55 * speed, -angle);
    swerving.go(14, speed);
}

void hardBraking(Play& play) {
    Actor& car = play.car({{-16, -lane}}, 0, townSpeed(play));
    play.stop(car, play.between(5.5, 8));
    play.car({{lane, 0}, pi / 2}, car.now() + 0.3, townSpeed(play));
    goOnAfterStopping(play, car);
}

void junctionUTurn(Play& play) {
    Actor& car = play.car({{-18, -2 * lane}}, 0, play.between(7, 9));
    car.go(14, play.between(3, 4.5));
    play.turn(car, pi, play.between(4, 5), car.speed());
    car.go(14, 8);
}

void ordinaryCrossing(Play& play) {
    Actor& car = play.car({{-26, -lane}}, 0, play.between(7, 11));
    const double way = play.between(0, 1);
    if (way < 0.25) {
        play.stop(car, play.between(2, 3));
        goOnAfterStopping(play, car);
    } else if (way < 0.6) {
        car.go(18, play.between(4, 6));
        const bool left = play.dice().chance(0.5);
        play.turn(car, left ? pi / 2 : -pi / 2, left ? 10 : 6.5, car.speed());
        car.go(12, 9);
    } else {
        car.go(40, car.speed());
        play.car({{0, lane}, pi}, play.between(1, 4), townSpeed(play));
    }
}

} // namespace stakeout::script

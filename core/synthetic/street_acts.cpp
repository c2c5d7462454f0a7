#include "synthetic/repertoire.h"

namespace stakeout::synthetic {
namespace {

constexpr double bayWidthMetres = 2.7;

/// As in a queue, where a car gains a metre a second only after some seconds.
void creepOff(Scenario& scenario, Actor& car, double speed) {
    scenario.record("car-starts", car.now() - 0.4, car.now() + 3, {&car});
    car.go(std::copysign(speed * speed / (2 * scenario.between(0.3, 1)), speed), std::abs(speed));
}

void creepToStand(Scenario& scenario, Actor& car, double direction, double turn = 0) {
    car.go(direction * car.speed() * car.speed() / (2 * scenario.between(0.25, 0.9)), 0, turn);
    scenario.record("car-stops", car.now() - 3, car.now() + 0.4, {&car});
}

} // namespace

void queues(Scenario& scenario) {
    Actor& car = scenario.car({{-10, 0}}, 0, scenario.between(1.5, 3));
    creepToStand(scenario, car, 1);
    car.wait(scenario.between(4, 15));
    creepOff(scenario, car, scenario.between(1, 2));
    creepToStand(scenario, car, 1);
    car.wait(scenario.between(4, 15));
    creepOff(scenario, car, scenario.between(2, 4));
    car.go(3, car.speed());
}

void crawls(Scenario& scenario) {
    Actor& car = scenario.car({{-8, 0}}, 0, scenario.between(0.8, 3));
    for (int leg = 0; leg < 3; ++leg) {
        const double metres = scenario.between(3, 7);
        car.go(metres, scenario.between(0.8, 3));
    }
}

void parksInBay(Scenario& scenario) {
    Actor& car = scenario.car({{-7, 0}}, 0, scenario.between(2, 3.5));
    const double side = scenario.rng().sign();
    const double angle = side * scenario.between(0.35, 0.65) * pi;
    const double radius = scenario.between(4, 6);
    scenario.turn(car, angle, radius, scenario.between(0.8, 1.5));
    creepToStand(scenario, car, 1);
    for (const double bay : {-1, 1}) {
        scenario.parkedCar({car.pose().offset(0, bay * bayWidthMetres), car.pose().heading});
    }
    const double door = scenario.rng().sign();
    Actor& driver = scenario.dismount(car, car.now() + scenario.between(3, 12), door);
    scenario.walkOff(driver, car.pose().heading + pi);
    car.wait(scenario.between(20, 40));
    creepOff(scenario, car, -scenario.between(0.8, 1.5));
    car.go(-scenario.between(4, 6), car.speed(), side * scenario.between(0.6, 1.4));
    creepToStand(scenario, car, -1);
    car.wait(scenario.between(1, 3));
    scenario.start(car);
}

void groupPassesCar(Scenario& scenario) {
    Actor& car = scenario.arrivingCar();
    const double left = scenario.rng().sign() * scenario.between(1.5, 3);
    const double heading = car.pose().heading + scenario.between(-0.3, 0.3);
    const double pace = scenario.walkingPace();
    Actors group;
    for (int member = 0; member < 3; ++member) {
        const double passing = car.now() + 20 + scenario.between(0, 1);
        group.push_back(
            &scenario.walker({car.pose().offset(0, left + std::copysign(0.6 * member, left)), heading}, passing, pace));
    }
    scenario.record("meeting", car.now() - 20, car.now() + 60, group);
    car.wait(35);
    scenario.driveOff(car);
}

} // namespace stakeout::synthetic

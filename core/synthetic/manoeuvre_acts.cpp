#include "synthetic/repertoire.h"

namespace stakeout::synthetic {
namespace {

ActorShape anyVehicle(Scenario& scenario, const ActorShape& car) {
    const double bulk = scenario.between(0, 1);
    if (scenario.rng().chance(0.25)) {
        // From a golf cart to a lorry.
        return {Kind::Vehicle, std::lerp(2.3, 7.5, bulk), std::lerp(1.3, 2.4, bulk), std::lerp(1.6, 2.9, bulk)};
    }
    return car;
}

/// By so many degrees, at a speed that the radius allows.
void steer(Scenario& scenario, Actor& car, double degrees, double radius) {
    const double speed = std::sqrt(radius * scenario.between(0.4, 3));
    car.go(scenario.between(3, 8), speed);
    scenario.turn(car, degrees * pi / 180, radius, speed * scenario.between(0.8, 1.3));
}

void steerBetween(Scenario& scenario, Actor& car, double side, std::pair<double, double> degrees,
                  std::pair<double, double> radii) {
    const double angle = side * scenario.between(degrees.first, degrees.second);
    steer(scenario, car, angle, scenario.between(radii.first, radii.second));
}

} // namespace

void manoeuvres(Scenario& scenario) {
    Actor& car = scenario.car({{-10, 0}}, 0, scenario.between(2, 7));
    car.body = anyVehicle(scenario, car.body);
    const double side = scenario.rng().sign();
    const auto corner = [&](double way) { steerBetween(scenario, car, way, {60, 125}, {3.5, 13}); };
    const auto halt = [&] {
        scenario.stop(car, scenario.between(0.6, 2.6));
        car.wait(scenario.between(2, 8));
    };
    if (scenario.rng().chance(0.2)) {
        halt();
        scenario.start(car, scenario.between(1.5, 3));
    }
    const double way = scenario.between(0, 1);
    if (way < 0.22) {
        steerBetween(scenario, car, side, {155, 200}, {3.5, 8});
    } else if (way < 0.55) {
        corner(side);
    } else if (way < 0.72) {
        // Round the end of a row of bays, or through a staggered junction.
        corner(side);
        car.go(scenario.between(6, 20), scenario.between(3, 6));
        corner(scenario.rng().chance(0.6) ? side : -side);
    } else if (way < 0.82) {
        corner(side);
        halt();
        scenario.driveOff(car);
    } else {
        steerBetween(scenario, car, side, {1, 35}, {10, 40});
        steerBetween(scenario, car, -side, {1, 35}, {10, 40});
    }
    car.go(scenario.between(4, 10), scenario.between(3, 8));
}

} // namespace stakeout::synthetic

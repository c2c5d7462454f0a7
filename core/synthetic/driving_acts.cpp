#include "synthetic/repertoire.h"

namespace stakeout::synthetic {
namespace {

Actor& cruising(Scenario& scenario, double slowest, double fastest) {
    return scenario.car({{-5, 0}}, 0, scenario.between(slowest, fastest));
}

template <int shortest, int longest>
void stopsFor(Scenario& scenario) {
    Actor& car = scenario.arrivingCar();
    car.wait(scenario.between(shortest, longest));
    scenario.driveOff(car);
}

void slowsDown(Scenario& scenario) {
    Actor& car = cruising(scenario, 6, 8);
    const double speed = car.speed();
    car.go(scenario.between(8, 12), scenario.between(2, 3));
    car.go(scenario.between(8, 12), speed);
}

template <int leastDegrees, int mostDegrees>
void turns(Scenario& scenario) {
    Actor& car = cruising(scenario, 3, 6);
    const double angle = scenario.between(leastDegrees, mostDegrees) * pi / 180;
    const double radius = std::abs(angle) < 1 ? scenario.between(18, 30) : scenario.between(5.5, 11);
    scenario.turn(car, angle, radius, scenario.between(3, 6));
    car.go(3, car.speed());
}

void turnsAround(Scenario& scenario) {
    Actor& car = cruising(scenario, 2.2, 4);
    const double angle = scenario.rng().sign() * scenario.between(0.93, 1.05) * pi;
    const double radius = scenario.between(4.5, 7.5);
    scenario.turn(car, angle, radius, scenario.between(2.5, 4));
    car.go(5, car.speed() + 1);
}

void changesLane(Scenario& scenario) {
    Actor& car = cruising(scenario, 4, 8);
    const double angle = scenario.rng().sign() * scenario.between(0.25, 0.4);
    car.go(9, car.speed(), angle);
    car.go(9, car.speed(), -angle);
}

void backsUp(Scenario& scenario) {
    Actor& car = scenario.arrivingCar();
    car.wait(scenario.between(1, 2));
    scenario.start(car, -scenario.between(1.5, 2.5));
    car.go(-4, car.speed());
}

void speeds(Scenario& scenario) {
    Actor& car = scenario.car({}, 0, scenario.between(19, 28));
    car.go(5, car.speed());
    scenario.record("speeding", -2, 2, {&car});
}

void drivesBriskly(Scenario& scenario) {
    cruising(scenario, 7, 9);
}

void runsPast(Scenario& scenario) {
    scenario.walker({}, 0, scenario.between(3, 5));
}

/// Two cars in line, which have followed each other since they came into view.
std::pair<Actor&, Actor&> convoy(Scenario& scenario) {
    const double speed = scenario.between(3, 4.5);
    const double gap = scenario.between(7.5, 10.5);
    Actor& leader = scenario.car({{gap - 25, 0}}, 0, speed);
    Actor& follower = scenario.car({{-25, scenario.between(-0.3, 0.3)}}, 0, speed);
    const double metres = scenario.between(24, 30);
    leader.go(metres, speed);
    follower.go(metres, speed);
    scenario.record("car-following", -1, follower.now() + 1, {&leader, &follower});
    return {leader, follower};
}

void follows(Scenario& scenario) {
    convoy(scenario);
}

/// Both halt, and after `whileStanding` they drive off, well apart.
template <typename Deed>
void followAndHalt(Scenario& scenario, Deed whileStanding) {
    auto [leader, follower] = convoy(scenario);
    const double deceleration = scenario.between(1.2, 2);
    scenario.stop(leader, deceleration);
    scenario.stop(follower, deceleration);
    whileStanding(leader, follower);
    leader.waitUntil(follower.now());
    scenario.start(leader, scenario.between(6, 8));
    follower.wait(scenario.between(10, 14));
    scenario.start(follower);
}

void followsThenStops(Scenario& scenario) {
    followAndHalt(scenario, [&](Actor& leader, Actor& follower) {
        follower.wait(scenario.between(12, 20));
        scenario.record("following-then-stop", 0, follower.now(), {&leader, &follower});
    });
}

void followsThenDismounts(Scenario& scenario) {
    followAndHalt(scenario, [&](Actor& leader, Actor& follower) {
        const double side = scenario.rng().sign();
        Actor& person = scenario.dismount(follower, follower.now() + scenario.between(2, 5), side);
        scenario.record("following-then-dismount", 0, person.now() + 1, {&leader, &follower, &person});
        scenario.record("drop-off", person.began() - 5, person.now() + 20, {&follower, &person});
        scenario.walkOff(person, side * pi / 2);
        follower.wait(scenario.between(5, 8));
        scenario.record("following-then-stop", 0, follower.now(), {&leader, &follower});
    });
}

void passEachOther(Scenario& scenario) {
    scenario.car({{0, -1.8}}, 0, scenario.between(3, 6));
    scenario.car({{0, 1.8}, pi}, 0, scenario.between(3, 6));
}

void driveFarApart(Scenario& scenario) {
    const double speed = scenario.between(5, 7);
    scenario.car({}, 0, speed);
    scenario.car({}, scenario.between(9, 12), speed);
}

} // namespace

void drivesPast(Scenario& scenario) {
    cruising(scenario, 3, 8);
}

std::vector<ActivityScript> drivingActs() {
    const Script left = turns<75, 105>;
    const Script right = turns<-105, -75>;
    return {
        {"car-starts", stopsFor<4, 40>, {drivesPast, slowsDown, left}},
        {"car-stops", stopsFor<4, 40>, {drivesPast, slowsDown, right}},
        {"suspicious-stop", stopsFor<20, 45>, {stopsFor<1, 3>, slowsDown}},
        {"turn-left", left, {right, changesLane, turns<15, 28>}},
        {"turn-right", right, {left, changesLane, turns<-28, -15>}},
        {"u-turn", turnsAround, {left, right, changesLane, backsUp}},
        {"car-following", follows, {passEachOther, driveFarApart}},
        {"following-then-stop", followsThenStops, {follows, stopsFor<15, 25>}},
        {"following-then-dismount", followsThenDismounts, {follows, followsThenStops}},
        {"speeding", speeds, {drivesPast, drivesBriskly, runsPast}},
        {"accident", crash, {nearMiss, hardBraking, junctionUTurn}},
    };
}

} // namespace stakeout::synthetic

#include "synthetic/repertoire.h"

namespace stakeout::script {
namespace {

Actor& cruising(Play& play, double slowest, double fastest) {
    return play.car({{-5, 0}}, 0, play.between(slowest, fastest));
}

template <int shortest, int longest>
void stopsFor(Play& play) {
    Actor& car = play.arrivingCar();
    car.wait(play.between(shortest, longest));
    play.driveOff(car);
}

void slowsDown(Play& play) {
    Actor& car = cruising(play, 6, 8);
    const double speed = car.speed();
    car.go(play.between(8, 12), play.between(2, 3));
    car.go(play.between(8, 12), speed);
}

template <int leastDegrees, int mostDegrees>
void turns(Play& play) {
    Actor& car = cruising(play, 3, 6);
    const double angle = play.between(leastDegrees, mostDegrees) * pi / 180;
    const double radius = std::abs(angle) < 1 ? play.between(18, 30) : play.between(5.5, 11);
    play.turn(car, angle, radius, play.between(3, 6));
    car.go(3, car.speed());
}

void turnsAround(Play& play) {
    Actor& car = cruising(play, 2.2, 4);
    const double angle = play.dice().sign() * play.between(0.93, 1.05) * pi;
    const double radius = play.between(4.5, 7.5);
    play.turn(car, angle, radius, play.between(2.5, 4));
    car.go(5, car.speed() + 1);
}

void changesLane(Play& play) {
    Actor& car = cruising(play, 4, 8);
    const double angle = play.dice().sign() * play.between(0.25, 0.4);
    car.go(9, car.speed(), angle);
    car.go(9, car.speed(), -angle);
}

void backsUp(Play& play) {
    Actor& car = play.arrivingCar();
    car.wait(play.between(1, 2));
    play.start(car, -play.between(1.5, 2.5));
    car.go(-4, car.speed());
}

void speeds(Play& play) {
    Actor& car = play.car({}, 0, play.between(19, 28));
    car.go(5, car.speed());
    play.record("speeding", -2, 2, {&car});
}

void drivesBriskly(Play& play) {
    cruising(play, 7, 9);
}

void runsPast(Play& play) {
    play.walker({}, 0, play.between(3, 5));
}

/// Two cars in line, which have followed each other since they came into view.
std::pair<Actor&, Actor&> convoy(Play& play) {
    const double speed = play.between(3, 4.5);
    const double gap = play.between(7.5, 10.5);
    Actor& leader = play.car({{gap - 25, 0}}, 0, speed);
    Actor& follower = play.car({{-25, play.between(-0.3, 0.3)}}, 0, speed);
    const double metres = play.between(24, 30);
    leader.go(metres, speed);
    follower.go(metres, speed);
    play.record("car-following", -1, follower.now() + 1, {&leader, &follower});
    return {leader, follower};
}

void follows(Play& play) {
    convoy(play);
}

/// Both halt, and after `whileStanding` they drive off, well apart.
template <typename Deed>
void followAndHalt(Play& play, Deed whileStanding) {
    auto [leader, follower] = convoy(play);
    const double deceleration = play.between(1.2, 2);
    play.stop(leader, deceleration);
    play.stop(follower, deceleration);
    whileStanding(leader, follower);
    leader.waitUntil(follower.now());
    play.start(leader, play.between(6, 8));
    follower.wait(play.between(10, 14));
    play.start(follower);
}

void followsThenStops(Play& play) {
    followAndHalt(play, [&](Actor& leader, Actor& follower) {
        follower.wait(play.between(12, 20));
        play.record("following-then-stop", 0, follower.now(), {&leader, &follower});
    });
}

void followsThenDismounts(Play& play) {
    followAndHalt(play, [&](Actor& leader, Actor& follower) {
        const double side = play.dice().sign();
        Actor& person = play.dismount(follower, follower.now() + play.between(2, 5), side);
        play.record("following-then-dismount", 0, person.now() + 1, {&leader, &follower, &person});
        play.record("drop-off", person.began() - 5, person.now() + 20, {&follower, &person});
        play.walkOff(person, side * pi / 2);
        follower.wait(play.between(5, 8));
        play.record("following-then-stop", 0, follower.now(), {&leader, &follower});
    });
}

void passEachOther(Play& play) {
    play.car({{0, -1.8}}, 0, play.between(3, 6));
    play.car({{0, 1.8}, pi}, 0, play.between(3, 6));
}

void driveFarApart(Play& play) {
    const double speed = play.between(5, 7);
    play.car({}, 0, speed);
    play.car({}, play.between(9, 12), speed);
}

} // namespace

void drivesPast(Play& play) {
    cruising(play, 3, 8);
}

std::vector<Act> drivingActs() {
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

} // namespace stakeout::script

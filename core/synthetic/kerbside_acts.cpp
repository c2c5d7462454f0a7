#include "synthetic/repertoire.h"

namespace stakeout::script {
namespace {

void walkAwayFrom(Play& play, Actor& person, const Actor& car) {
    play.walkOff(person, headingOf(person.pose().at - car.pose().at) + play.between(-0.9, 0.9));
}

void leaveAfter(Play& play, Actor& car, double time) {
    car.waitUntil(time);
    play.driveOff(car);
}

Actor& walkUpTo(Play& play, const Pose& place, const Actor& car) {
    return play.walker(place, car.now() + play.between(20, 30));
}

/// The driver parks, goes away for minutes, and comes back.
void parksAndReturns(Play& play) {
    Actor& car = play.arrivingCar();
    const double side = play.dice().sign();
    walkAwayFrom(play, play.dismount(car, car.now() + play.between(2, 15), side), car);
    const Pose door = play.doorOf(car, side);
    play.mount(play.walker(door, car.now() + play.between(130, 170)), car);
    leaveAfter(play, car, car.now() + play.between(3, 20));
}

void picksUp(Play& play) {
    Actor& car = play.arrivingCar();
    const double stopped = car.now();
    const Pose door = play.doorOf(car, play.dice().sign());
    Actor& person = play.walker(door, stopped + play.between(3, 9));
    play.mount(person, car);
    car.wait(play.between(2, 6));
    play.record("pick-up", stopped - 2, car.now() + 2, {&car, &person});
    play.driveOff(car);
}

void dropsOff(Play& play) {
    Actor& car = play.arrivingCar();
    const double stopped = car.now();
    const double side = play.dice().sign();
    Actor& person = play.dismount(car, stopped + play.between(2, 7), side);
    walkAwayFrom(play, person, car);
    car.wait(play.between(2, 7));
    play.record("drop-off", stopped - 2, car.now() + 2, {&car, &person});
    play.driveOff(car);
}

template <bool withBag>
void passesCar(Play& play) {
    Actor& car = play.arrivingCar();
    const double left = play.dice().sign() * play.between(1.5, 2.3);
    Actor& person = walkUpTo(play, {car.pose().offset(0, left), car.pose().heading}, car);
    if (withBag) {
        play.carry(play.bagOf(person), person);
    }
    leaveAfter(play, car, person.now() + play.between(8, 15));
}

template <bool withBag>
void standsByCar(Play& play) {
    Actor& car = play.arrivingCar();
    Actor& person = walkUpTo(play, withBag ? play.bootOf(car) : play.doorOf(car, play.dice().sign()), car);
    play.standUntil(person, person.now() + play.between(4, 12));
    walkAwayFrom(play, person, car);
    if (withBag) {
        play.carry(play.bagOf(person), person);
    }
    leaveAfter(play, car, person.now() + play.between(4, 12));
}

void keepsClearOfCar(Play& play) {
    Actor& car = play.arrivingCar();
    const Actor& person = walkUpTo(play, {car.pose().offset(0, play.between(9, 12)), car.pose().heading}, car);
    leaveAfter(play, car, person.now() + 10);
}

/// Through a doorway, with no car near.
template <bool going>
void usesDoorway(Play& play) {
    Actor& person = play.walker({}, 0);
    (going ? person.after : person.before) = Beyond::Nothing;
}

enum class Load : std::uint8_t { In, Out };

template <Load load, int people>
void usesBoot(Play& play) {
    Actor& car = play.arrivingCar();
    const Pose boot = play.bootOf(car);
    Actor& person = walkUpTo(play, boot, car);
    Cast cast{&person};
    if (people == 2) {
        const QPointF beside = car.pose().offset(-car.body.length / 2 - 0.7, play.dice().sign() * 1.1);
        cast.push_back(&play.walker({beside, boot.heading}, person.now() + play.between(-1, 0.5)));
    }
    const double arrived = person.now();
    play.standUntil(person, arrived + play.between(2, 5));
    const double moment = person.now();
    Actor& bag = play.bagOf(person, load == Load::Out ? std::optional(moment) : std::nullopt);
    if (load == Load::In) {
        play.carry(bag, person);
        bag.moveTo({car.pose().offset(-car.body.length / 2 + 0.3, 0), boot.heading, 0.6}, play.between(0.6, 1.2));
        bag.after = Beyond::Nothing;
    }
    const double from = load == Load::In ? moment - 1.2 : moment - 0.7;
    play.record(load == Load::In ? "object-deposit" : "object-take-out", from, from + 2.7, {&person, &bag, &car});
    const double leaving = moment + play.between(2, 5);
    if (people == 2) {
        play.record(load == Load::In ? "two-person-deposit" : "two-person-take-out", from, from + 2.7,
                    {&person, cast[1], &bag, &car});
        play.record("meeting", arrived, leaving, cast);
    }
    for (Actor* one : cast) {
        play.standUntil(*one, leaving);
        walkAwayFrom(play, *one, car);
    }
    if (load == Load::Out) {
        play.carry(bag, person);
    }
    leaveAfter(play, car, leaving + play.between(6, 15));
}

} // namespace

std::vector<Act> kerbsideActs() {
    const Script deposit = usesBoot<Load::In, 1>;
    const Script takeOut = usesBoot<Load::Out, 1>;
    const Script depositByTwo = usesBoot<Load::In, 2>;
    const Script takeOutByTwo = usesBoot<Load::Out, 2>;
    return {
        {"person-mount", parksAndReturns, {passesCar<false>, standsByCar<false>, usesDoorway<true>, dropsOff}},
        {"person-dismount", parksAndReturns, {passesCar<false>, standsByCar<false>, usesDoorway<false>, picksUp}},
        {"object-deposit", deposit, {passesCar<true>, standsByCar<true>, takeOut}},
        {"object-take-out", takeOut, {passesCar<true>, standsByCar<true>, deposit}},
        {"two-person-deposit", depositByTwo, {deposit, takeOutByTwo, standsByCar<true>}},
        {"two-person-take-out", takeOutByTwo, {takeOut, depositByTwo, standsByCar<true>}},
        {"pick-up", picksUp, {dropsOff, standsByCar<false>, parksAndReturns}},
        {"drop-off", dropsOff, {picksUp, standsByCar<false>, parksAndReturns}},
        {"person-at-vehicle", standsByCar<false>, {keepsClearOfCar, walksPast}},
    };
}

} // namespace stakeout::script

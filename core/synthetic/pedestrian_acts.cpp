#include "synthetic/repertoire.h"

namespace stakeout::script {
namespace {

double lastArrival(const Cast& people) {
    return std::ranges::max(people, {}, &Actor::now)->now();
}

template <int fewest, int most>
void meet(Play& play) {
    const int count = fewest + int(play.dice().below(most - fewest + 1));
    const Cast people = gather(play, count, play.between(0.3, 0.5) + 0.1 * count);
    part(play, people, lastArrival(people) + play.between(10, 35));
}

template <int count>
void crossPaths(Play& play) {
    for (int i = 0; i < count; ++i) {
        const double heading = 2 * pi * i / count + play.between(-0.3, 0.3);
        play.walker({towards(heading - pi / 2, 0.5), heading}, play.between(-0.3, 0.3));
    }
}

void standApart(Play& play) {
    const double seconds = play.between(12, 20);
    for (const double side : {-1.0, 1.0}) {
        Actor& person = play.walker({{side * play.between(4.5, 6), 0}, side * pi / 2}, 0);
        play.standUntil(person, seconds);
        play.walkOff(person, side * pi / 2);
    }
}

void pairIsPassed(Play& play) {
    const Cast pair = gather(play, 2, 0.6);
    const double met = lastArrival(pair);
    part(play, pair, met + 15);
    play.walker({{0, 1.6}}, met + play.between(5, 10));
}

template <bool changesHands>
void meetWithBag(Play& play) {
    const Cast pair = gather(play, 2, play.between(0.45, 0.65));
    const double moment = lastArrival(pair) + play.between(2, 5);
    play.standUntil(*pair[0], moment);
    Actor& bag = play.bagOf(*pair[0]);
    play.carry(bag, *pair[0]);
    part(play, pair, moment + play.between(3, 6));
    play.carry(bag, *pair[changesHands ? 1 : 0]);
    if (changesHands) {
        play.record("hand-over", moment - 2.5, moment + 3.5, {pair[0], pair[1], &bag});
    }
}

/// Someone walks in and puts a bag on the ground.
std::pair<Actor&, Actor&> putBagDown(Play& play) {
    Actor& owner = play.walker({}, 0);
    Actor& bag = play.bagOf(owner);
    play.carry(bag, owner);
    bag.moveTo({bag.pose().at, bag.pose().heading}, 1);
    return {owner, bag};
}

void takeBagAway(Play& play, Actor& person, Actor& bag, double time) {
    play.standUntil(person, time);
    bag.waitUntil(time);
    play.walkOff(person, play.dice().angle());
    play.carry(bag, person);
}

void abandonsBag(Play& play) {
    auto [owner, bag] = putBagDown(play);
    play.standUntil(owner, play.between(2, 5));
    play.walkOff(owner, play.between(-1.5, 1.5));
    Actor& finder = play.walker({}, play.between(70, 100));
    play.record("abandoned-object", 0, finder.now() - 5, {&bag});
    takeBagAway(play, finder, bag, finder.now() + 2);
}

template <int seconds>
void waitsWithBag(Play& play) {
    auto [owner, bag] = putBagDown(play);
    takeBagAway(play, owner, bag, seconds);
    if (seconds >= 60) {
        play.record("loitering", 0, seconds, {&owner});
    }
}

void loiters(Play& play) {
    Actor& person = play.walker({}, 0);
    const double seconds = play.between(75, 130);
    const double reach = play.between(0.5, 1.5);
    while (person.now() < seconds) {
        play.standUntil(person, person.now() + play.between(6, 20));
        const QPointF spot = towards(play.dice().angle(), reach);
        person.walkTo(spot, play.between(0.3, 0.6));
    }
    play.record("loitering", 0, person.now(), {&person});
    play.walkOff(person, play.dice().angle());
}

void pauses(Play& play) {
    Actor& person = play.walker({}, 0);
    play.standUntil(person, play.between(4, 10));
    play.walkOff(person, play.between(-1, 1));
}

void strolls(Play& play) {
    play.walker({}, 0, play.between(0.7, 0.9));
}

} // namespace

void walksPast(Play& play) {
    Actor& person = play.walker({}, 0);
    const double metres = play.between(4, 12);
    person.go(metres, person.speed(), play.between(-0.8, 0.8));
}

Cast gather(Play& play, int count, double radius) {
    Cast people;
    for (int i = 0; i < count; ++i) {
        const double bearing = 2 * pi * i / count + play.between(-0.25, 0.25);
        people.push_back(&play.walker({towards(bearing, radius), bearing + pi}, play.between(0, 3)));
    }
    const double complete = lastArrival(people);
    for (Actor* person : people) {
        play.standUntil(*person, complete);
    }
    return people;
}

void part(Play& play, const Cast& people, double time) {
    const double met = std::ranges::max(people, {}, &Actor::began)->began() + 2;
    if (people.size() >= 2) {
        play.record("meeting", met, time, people);
    }
    if (people.size() >= 3) {
        play.record("group-meeting", met, time, people);
    }
    for (Actor* person : people) {
        play.standUntil(*person, time + play.between(0, 1));
        play.walkOff(*person, headingOf(person->pose().at) + play.between(-0.6, 0.6));
    }
}

std::vector<Act> pedestrianActs() {
    return {
        {"meeting", meet<2, 2>, {crossPaths<2>, standApart, pauses}},
        {"group-meeting", meet<3, 5>, {meet<2, 2>, crossPaths<3>, pairIsPassed}},
        {"hand-over", meetWithBag<true>, {meetWithBag<false>, meet<2, 2>}},
        {"abandoned-object", abandonsBag, {waitsWithBag<8>, waitsWithBag<70>}},
        {"loitering", loiters, {pauses, strolls}},
    };
}

} // namespace stakeout::script

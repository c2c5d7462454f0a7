#include "synthetic/demo_video.h"

#include "synthetic/painting.h"
#include "synthetic/scene_builder.h"

namespace stakeout::synthetic {
namespace {

constexpr double demoSeconds = 108;
constexpr double kerbside = carPark::kerb + 1.7;
constexpr double farLane = 4.5;
constexpr double nearSide = -1;

Actor& wearing(std::uint32_t colour, Actor& actor) {
    actor.body.colour = colour;
    return actor;
}

Actor& pullsUp(Scenario& scenario, std::uint32_t colour, double x, double time) {
    Actor& car = wearing(colour, scenario.car({{x - 6.25, kerbside}}, time - 2.5, 5));
    scenario.stop(car, 2);
    return car;
}

void dropOffAtKerb(Scenario& scenario) {
    Actor& car = pullsUp(scenario, 0xe9e9ec, -7, 9);
    Actor& passenger = wearing(0xe0771f, scenario.dismount(car, 13, nearSide));
    scenario.walkOff(passenger, -2);
    car.waitUntil(21);
    scenario.record("drop-off", 7, 23, {&car, &passenger});
    scenario.start(car, 5);
}

void pickUpAtKerb(Scenario& scenario) {
    Actor& car = pullsUp(scenario, 0xb3262b, 6, 88);
    Actor& passenger = wearing(0xf0d030, scenario.walker({{6, kerbside - 1.4}, 2.1}, 95, 1.4));
    scenario.mount(passenger, car);
    car.waitUntil(102);
    scenario.record("pick-up", 86, 104, {&car, &passenger});
    scenario.start(car, 6);
}

struct Guest {
    std::uint32_t shirt = 0;
    Pose arrival;
    double leavingHeading = 0;
};

void meetBetween(Scenario& scenario, double from, double until, const std::vector<Guest>& guests) {
    Actors people;
    for (const Guest& guest : guests) {
        Actor& person = wearing(guest.shirt, scenario.walker(guest.arrival, from, 1.4));
        scenario.standUntil(person, until);
        scenario.walkOff(person, guest.leavingHeading);
        people.push_back(&person);
    }
    scenario.record("meeting", from, until, people);
    if (people.size() >= 3) {
        scenario.record("group-meeting", from, until, people);
    }
}

void pairMeets(Scenario& scenario) {
    meetBetween(scenario, 14, 29, {{0xf0d030, {{7.2, -8}, pi}, -0.4}, {0x7a3fa8, {{6, -8}, 0.7}, -1.7}});
}

void groupMeets(Scenario& scenario) {
    meetBetween(scenario, 78, 93,
                {{0x2b62c9, {{-8.6, -8.2}, 0}, -2.6},
                 {0xf2f2f2, {{-7.7, -7.3}, -0.1}, pi + 0.1},
                 {0xe05fa0, {{-6.8, -8.3}, 2.4}, -1.2}});
}

/// Two men meet so that one can give the other a backpack. They talk, go to a blue car and drive away.
void backpackStory(Scenario& scenario) {
    Actor& car = pullsUp(scenario, 0x1f55c4, 4, 38);
    Actor& red = wearing(0xd42424, scenario.walker({{-5, -7.5}, 0}, 45, 1.3));
    Actor& green = wearing(0x1f9e3c, scenario.walker({{-3.1, -7.5}, 2.3}, 47, 1.3));
    Actor& backpack = wearing(0x2c2a30, scenario.bagOf(red));
    backpack.body = {Kind::Object, 0.5, 0.36, 0.62, backpack.body.colour};
    scenario.carry(backpack, red);
    backpack.moveTo({{-4.05, -7.9}}, 1.2);
    backpack.waitUntil(59);
    scenario.standUntil(red, 60);
    scenario.standUntil(green, 59);
    green.wait(1);
    red.walkTo({3.1, kerbside - 1.4}, 1.15);
    green.walkTo({0, -6.4}, 1.35);
    green.walkTo({4.8, kerbside - 1.4}, 1.35);
    scenario.mount(red, car);
    scenario.mount(green, car);
    scenario.carry(backpack, green);
    car.waitUntil(75);
    scenario.record("meeting", 47, 60, {&red, &green});
    scenario.record("hand-over", 45, 62, {&red, &green, &backpack});
    scenario.record("backpack-exchange", 45, 77, {&red, &green, &backpack, &car});
    scenario.start(car, 5);
}

void traffic(Scenario& scenario) {
    Actor& turner = wearing(0xe3b520, scenario.car({{0, farLane + 0.6}, pi}, 28, 3.5));
    scenario.turn(turner, pi, 3.9, 3.5);
    turner.go(8, 6);
    wearing(0x2f3238, scenario.car({{0, farLane}, pi}, 16, 6));
    wearing(0x2e7d5b, scenario.car({{0, farLane}, pi}, 62, 6));
    // Look-alikes: one walks right past the blue car, and two cross without stopping.
    wearing(0xf2f2f2, scenario.walker({{4, carPark::kerb - 0.6}, pi}, 49, 1.4));
    wearing(0x22a6b3, scenario.walker({{8, -10.2}, 0}, 72, 1.5));
    wearing(0x7a3fa8, scenario.walker({{8, -9.3}, pi + 0.25}, 72, 1.5));
}

void parkedRow(Scenario& scenario) {
    int bay = -8;
    for (const std::uint32_t colour : {0xb9bcc2, 0x30343c, 0x0, 0x8c2f39, 0xe9e9ec, 0x0, 0x0, 0x53606e, 0xcfc6ae, 0x0,
                                       0x2f4f46, 0xb9bcc2, 0xe9e9ec, 0x0, 0x30343c, 0xa8562a}) {
        const QPointF at{(bay++ + 0.5) * carPark::bayWidth, (carPark::baysBegin + carPark::baysEnd) / 2};
        if (colour != 0) {
            wearing(colour, scenario.parkedCar({at, scenario.rng().sign() * pi / 2 + scenario.between(-0.04, 0.04)}));
        }
    }
}

} // namespace

struct DemoVideo::State {
    Rng rng{4};
    SceneBuilder builder{GroundCamera({40, 33, 1280, 12}, rng)};
    GeneratedScene truth;
    /// With the cars that never move.
    QImage background;
    std::vector<const Actor*> movers;
};

DemoVideo::DemoVideo() : m_state(std::make_unique<State>()) {
    SceneBuilder& builder = m_state->builder;
    for (const auto write : {parkedRow, dropOffAtKerb, pairMeets, backpackStory, groupMeets, pickUpAtKerb, traffic}) {
        Scenario scenario(m_state->rng);
        write(scenario);
        builder.put(std::move(scenario));
    }
    m_state->truth = builder.film("generated-car-park", demoSeconds, 0);
    std::vector<const Actor*> parked;
    for (const Scenario& scenario : builder.scenarios()) {
        for (const Actor& actor : scenario.actors) {
            (actor.before == Beyond::Standing ? parked : m_state->movers).push_back(&actor);
        }
    }
    m_state->background = paintedCarPark(builder.camera());
    paintActors(m_state->background, builder.camera(), parked, 0);
}

DemoVideo::~DemoVideo() = default;

const GeneratedScene& DemoVideo::truth() const {
    return m_state->truth;
}

QImage DemoVideo::picture(Frame frame) const {
    QImage image = m_state->background;
    paintActors(image, m_state->builder.camera(), m_state->movers, truth().tracked.video.timeOf(frame).count());
    return image;
}

} // namespace stakeout::synthetic

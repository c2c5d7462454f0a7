#include "synthetic/demo_video.h"

#include "synthetic/painting.h"
#include "synthetic/stage.h"

namespace stakeout {
namespace script {
namespace {

constexpr double demoSeconds = 108;
constexpr double kerbside = carPark::kerb + 1.7;
constexpr double farLane = 4.5;
constexpr double nearSide = -1;

Actor& wearing(std::uint32_t colour, Actor& actor) {
    actor.body.colour = colour;
    return actor;
}

Actor& pullsUp(Play& play, std::uint32_t colour, double x, double time) {
    Actor& car = wearing(colour, play.car({{x - 6.25, kerbside}}, time - 2.5, 5));
    play.stop(car, 2);
    return car;
}

void dropOffAtKerb(Play& play) {
    Actor& car = pullsUp(play, 0xe9e9ec, -7, 9);
    Actor& passenger = wearing(0xe0771f, play.dismount(car, 13, nearSide));
    play.walkOff(passenger, -2);
    car.waitUntil(21);
    play.record("drop-off", 7, 23, {&car, &passenger});
    play.start(car, 5);
}

void pickUpAtKerb(Play& play) {
    Actor& car = pullsUp(play, 0xb3262b, 6, 88);
    Actor& passenger = wearing(0xf0d030, play.walker({{6, kerbside - 1.4}, 2.1}, 95, 1.4));
    play.mount(passenger, car);
    car.waitUntil(102);
    play.record("pick-up", 86, 104, {&car, &passenger});
    play.start(car, 6);
}

struct Guest {
    std::uint32_t shirt = 0;
    Pose arrival;
    double leavingHeading = 0;
};

void meetBetween(Play& play, double from, double until, const std::vector<Guest>& guests) {
    Cast people;
    for (const Guest& guest : guests) {
        Actor& person = wearing(guest.shirt, play.walker(guest.arrival, from, 1.4));
        play.standUntil(person, until);
        play.walkOff(person, guest.leavingHeading);
        people.push_back(&person);
    }
    play.record("meeting", from, until, people);
    if (people.size() >= 3) {
        play.record("group-meeting", from, until, people);
    }
}

void pairMeets(Play& play) {
    meetBetween(play, 14, 29, {{0xf0d030, {{7.2, -8}, pi}, -0.4}, {0x7a3fa8, {{6, -8}, 0.7}, -1.7}});
}

void groupMeets(Play& play) {
    meetBetween(play, 78, 93,
                {{0x2b62c9, {{-8.6, -8.2}, 0}, -2.6},
                 {0xf2f2f2, {{-7.7, -7.3}, -0.1}, pi + 0.1},
                 {0xe05fa0, {{-6.8, -8.3}, 2.4}, -1.2}});
}

/// Two men meet so that one can give the other a backpack. They talk, go to a blue car and drive away.
void backpackStory(Play& play) {
    Actor& car = pullsUp(play, 0x1f55c4, 4, 38);
    Actor& red = wearing(0xd42424, play.walker({{-5, -7.5}, 0}, 45, 1.3));
    Actor& green = wearing(0x1f9e3c, play.walker({{-3.1, -7.5}, 2.3}, 47, 1.3));
    Actor& backpack = wearing(0x2c2a30, play.bagOf(red));
    backpack.body = {Kind::Object, 0.5, 0.36, 0.62, backpack.body.colour};
    play.carry(backpack, red);
    backpack.moveTo({{-4.05, -7.9}}, 1.2);
    backpack.waitUntil(59);
    play.standUntil(red, 60);
    play.standUntil(green, 59);
    green.wait(1);
    red.walkTo({3.1, kerbside - 1.4}, 1.15);
    green.walkTo({0, -6.4}, 1.35);
    green.walkTo({4.8, kerbside - 1.4}, 1.35);
    play.mount(red, car);
    play.mount(green, car);
    play.carry(backpack, green);
    car.waitUntil(75);
    play.record("meeting", 47, 60, {&red, &green});
    play.record("hand-over", 45, 62, {&red, &green, &backpack});
    play.record("backpack-exchange", 45, 77, {&red, &green, &backpack, &car});
    play.start(car, 5);
}

void traffic(Play& play) {
    Actor& turner = wearing(0xe3b520, play.car({{0, farLane + 0.6}, pi}, 28, 3.5));
    play.turn(turner, pi, 3.9, 3.5);
    turner.go(8, 6);
    wearing(0x2f3238, play.car({{0, farLane}, pi}, 16, 6));
    wearing(0x2e7d5b, play.car({{0, farLane}, pi}, 62, 6));
    // Look-alikes: one walks right past the blue car, and two cross without stopping.
    wearing(0xf2f2f2, play.walker({{4, carPark::kerb - 0.6}, pi}, 49, 1.4));
    wearing(0x22a6b3, play.walker({{8, -10.2}, 0}, 72, 1.5));
    wearing(0x7a3fa8, play.walker({{8, -9.3}, pi + 0.25}, 72, 1.5));
}

void parkedRow(Play& play) {
    int bay = -8;
    for (const std::uint32_t colour : {0xb9bcc2, 0x30343c, 0x0, 0x8c2f39, 0xe9e9ec, 0x0, 0x0, 0x53606e, 0xcfc6ae, 0x0,
                                       0x2f4f46, 0xb9bcc2, 0xe9e9ec, 0x0, 0x30343c, 0xa8562a}) {
        const QPointF at{(bay++ + 0.5) * carPark::bayWidth, (carPark::baysBegin + carPark::baysEnd) / 2};
        if (colour != 0) {
            wearing(colour, play.parkedCar({at, play.dice().sign() * pi / 2 + play.between(-0.04, 0.04)}));
        }
    }
}

} // namespace
} // namespace script

struct DemoVideo::State {
    script::Dice dice{4};
    script::Stage stage{script::GroundCamera({40, 33, 1280, 12}, dice)};
    GeneratedScene truth;
    /// With the cars that never move.
    QImage background;
    std::vector<const script::Actor*> movers;
};

DemoVideo::DemoVideo() : m_state(std::make_unique<State>()) {
    using namespace script;
    Stage& stage = m_state->stage;
    for (const auto write : {parkedRow, dropOffAtKerb, pairMeets, backpackStory, groupMeets, pickUpAtKerb, traffic}) {
        Play play(m_state->dice);
        write(play);
        stage.put(std::move(play));
    }
    m_state->truth = stage.film("generated-car-park", demoSeconds, 0);
    std::vector<const Actor*> parked;
    for (const Play& play : stage.plays()) {
        for (const Actor& actor : play.actors) {
            (actor.before == Beyond::Standing ? parked : m_state->movers).push_back(&actor);
        }
    }
    m_state->background = paintedCarPark(stage.camera());
    paintActors(m_state->background, stage.camera(), parked, 0);
}

DemoVideo::~DemoVideo() = default;

const GeneratedScene& DemoVideo::truth() const {
    return m_state->truth;
}

QImage DemoVideo::picture(Frame frame) const {
    QImage image = m_state->background;
    paintActors(image, m_state->stage.camera(), m_state->movers, truth().tracked.video.timeOf(frame).count());
    return image;
}

} // namespace stakeout

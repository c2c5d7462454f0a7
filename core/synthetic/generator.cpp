#include "synthetic/generator.h"

#include "scene/error.h"
#include "synthetic/repertoire.h"
#include "synthetic/stage.h"

namespace stakeout {
namespace script {
namespace {

constexpr double quietSeconds = 3;

std::vector<Act> allActs() {
    std::vector<Act> acts;
    for (const auto& family : {kerbsideActs(), pedestrianActs(), drivingActs(), filmActs()}) {
        acts.insert(acts.end(), family.begin(), family.end());
    }
    return acts;
}

Act actNamed(const QString& activity) {
    for (const Act& act : allActs()) {
        if (activity == QLatin1String(act.activity)) {
            return act;
        }
    }
    throw Error(
        Text::tr("No scene is scripted for \"%1\". Choose from: %2.").arg(activity, scriptedActivities().join(", ")));
}

Play written(Script script, Dice& dice) {
    Play play(dice);
    script(play);
    return play;
}

Stage::Siting anywhere(const GroundCamera& camera, Dice& dice, double margin) {
    return [&camera, &dice, margin] {
        const double across = dice.between(margin, 1 - margin);
        return Pose{camera.groundAt(across, dice.between(margin + 0.05, 1 - margin)), dice.angle()};
    };
}

void addPassersBy(Stage& stage, Dice& dice, double perMinute, double seconds, const Stage::Siting& siting) {
    for (int i = 0; i < int(perMinute * seconds / 60); ++i) {
        const Play play = written(dice.chance(0.8) ? walksPast : drivesPast, dice);
        stage.schedule(play, dice.between(-20, seconds - 10), siting);
    }
}

void addParkedCars(Stage& stage, Dice& dice, int count) {
    // Near the border, which leaves the middle to the plays.
    for (int i = 0; i < count; ++i) {
        Play play(dice);
        play.parkedCar({});
        stage.schedule(play, 0, [&] {
            const double across = dice.between(0.1, 0.9);
            const double down = std::abs(across - 0.5) > 0.3 ? dice.between(0.15, 0.85) : dice.between(0.1, 0.18);
            return Pose{stage.camera().groundAt(across, down), dice.angle()};
        });
    }
}

QString nameOr(const QString& name, const char* stem, std::uint32_t seed) {
    return name.isEmpty() ? QStringLiteral("%1-%2").arg(stem).arg(seed) : name;
}

} // namespace
} // namespace script

QStringList scriptedActivities() {
    QStringList names;
    for (const script::Act& act : script::allActs()) {
        names.append(act.activity);
    }
    return names;
}

GeneratedScene generateScene(const SceneOptions& options) {
    using namespace script;
    Dice dice(options.seed);
    Stage stage(GroundCamera(options.camera, dice));
    std::vector<Script> scripts;
    for (const QString& activity : options.activities.isEmpty() ? scriptedActivities() : options.activities) {
        const Act act = actNamed(activity);
        scripts.insert(scripts.end(), options.repeats, act.script);
        for (const Script lookAlike : act.lookAlikes) {
            scripts.insert(scripts.end(), options.lookAlikeRepeats, lookAlike);
        }
    }
    dice.shuffle(scripts);
    addParkedCars(stage, dice, options.parkedCars);
    double time = quietSeconds;
    for (const Script one : scripts) {
        time = stage.schedule(written(one, dice), time, anywhere(stage.camera(), dice, 0.25));
        time += dice.between(12, 20);
    }
    const double seconds = stage.end() + quietSeconds;
    addPassersBy(stage, dice, options.passersByPerMinute, seconds, anywhere(stage.camera(), dice, 0.15));
    return stage.film(nameOr(options.name, "generated", options.seed), seconds, options.boxesPerSecond);
}

GeneratedScene generateJunction(const JunctionOptions& options) {
    using namespace script;
    Dice dice(options.seed);
    Stage stage(GroundCamera(options.camera, dice));
    std::vector<Script> scripts(options.crashes, crash);
    scripts.insert(scripts.end(), options.nearMisses, nearMiss);
    scripts.insert(scripts.end(), options.hardBrakings, hardBraking);
    scripts.insert(scripts.end(), options.uTurns, junctionUTurn);
    scripts.insert(scripts.end(), options.ordinaryCrossings, ordinaryCrossing);
    dice.shuffle(scripts);
    const double roads = dice.angle();
    for (const Script one : scripts) {
        const Pose arm{{}, roads + double(dice.below(4)) * pi / 2};
        stage.schedule(written(one, dice), std::max(quietSeconds, stage.end() - 2), [&] { return arm; });
    }
    return stage.film(nameOr(options.name, "generated-junction", options.seed), stage.end() + quietSeconds,
                      options.boxesPerSecond);
}

GeneratedScene generateCarPark(const CarParkOptions& options) {
    using namespace script;
    constexpr double bayWidth = 2.7;
    constexpr double bayLength = 5.4;
    constexpr double rowPitch = 2 * bayLength + 17;
    // Two double rows, with a wide lane between them.
    const int bays = (options.parkedCars + 3) / 4;
    const double rowLength = std::max(50.0, bays * bayWidth);
    Dice dice(options.seed);
    Stage stage(GroundCamera({50, 1.25 * rowLength + 15, rowLength > 100 ? 3840 : 1920, 30}, dice));
    for (int car = 0; car < options.parkedCars; ++car) {
        const int bay = car / 4;
        const double y = (car % 4 < 2 ? -0.5 : 0.5) * rowPitch + (car % 2 == 0 ? -0.5 : 0.5) * bayLength;
        Play play(dice);
        play.parkedCar({{(bay - bays / 2.0) * bayWidth, y}, pi / 2 + dice.between(-0.05, 0.05)});
        stage.put(std::move(play));
    }
    const Stage::Siting inLane = [&] {
        const QPointF at{dice.between(-0.4, 0.4) * rowLength, dice.between(-1, 1)};
        return Pose{at, dice.chance(0.5) ? 0 : pi};
    };
    const double seconds = options.duration.count();
    const int count = int(options.activitiesPerHour * seconds / 3600);
    for (int i = 0; i < count; ++i) {
        const Act act = actNamed(dice.oneOf({"person-mount", "pick-up", "drop-off", "meeting", "group-meeting",
                                             "object-deposit", "object-take-out", "u-turn"}));
        stage.schedule(written(act.script, dice), seconds * i / count, inLane);
    }
    addPassersBy(stage, dice, options.passersByPerMinute, seconds, inLane);
    return stage.film(nameOr(options.name, "generated-car-park", options.seed), seconds, options.boxesPerSecond);
}

} // namespace stakeout

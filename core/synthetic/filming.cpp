#include "synthetic/scene_builder.h"

namespace stakeout::synthetic {
namespace {

/// A detector needs this much of a thing to be inside the picture.
constexpr double detectableShare = 0.4;

class Filming {
public:
    Filming(const GroundCamera& camera, const Video& video, int stride)
        : m_camera(camera), m_video(video), m_stride(stride) {}

    void addTracks(const Actor& actor, std::vector<Tracklet>& tracklets) const;
    std::optional<Event> eventOf(const QString& activity, double from, double until,
                                 const std::vector<const Actor*>& cast) const;
    void addTimesAtVehicle(const Actor& person, const Actor& vehicle, std::vector<Event>& events) const;

private:
    Frame frameAt(double time) const { return m_video.frameAt(Seconds(time)); }
    double timeOf(Frame frame) const { return m_video.timeOf(frame).count(); }
    std::optional<Box> seenBox(const Actor& actor, double time) const;
    void addLabels(const Actor& actor, Tracklet& tracklet) const;

    const GroundCamera& m_camera;
    const Video& m_video;
    int m_stride;
};

std::optional<Box> Filming::seenBox(const Actor& actor, double time) const {
    const Box box = m_camera.boxOf(actor, time);
    if (overlapArea(box, m_camera.picture()) < detectableShare * box.area()) {
        return std::nullopt;
    }
    const auto inside = [](double value, int size) { return std::round(4 * std::clamp<double>(value, 0, size)) / 4; };
    const double x = inside(box.x, m_video.width);
    const double y = inside(box.y, m_video.height);
    return Box{x, y, inside(box.right(), m_video.width) - x, inside(box.bottom(), m_video.height) - y};
}

void Filming::addLabels(const Actor& actor, Tracklet& tracklet) const {
    for (const TimedLabel& label : actor.labels) {
        const FrameSpan span{std::max(frameAt(label.from), tracklet.span().first),
                             std::min(frameAt(label.until), tracklet.span().last)};
        if (span.count() > 0) {
            tracklet.labels.push_back({label.name, span});
        }
    }
}

void Filming::addTracks(const Actor& actor, std::vector<Tracklet>& tracklets) const {
    const int first = actor.before == Beyond::Standing ? 0 : frameAt(actor.began()).value / m_stride * m_stride;
    const int last = actor.after == Beyond::Standing ? m_video.frames - 1 : frameAt(actor.now()).value;
    const std::size_t known = tracklets.size();
    const bool neverMoves = actor.keys().size() == 1;
    std::optional<Box> box;
    for (Frame frame(first); frame.value <= last; frame = frame + m_stride) {
        const bool wasSeen = box.has_value();
        if (!neverMoves || !wasSeen) {
            box = actor.existsAt(timeOf(frame)) ? seenBox(actor, timeOf(frame)) : std::nullopt;
        }
        if (box && !wasSeen) {
            tracklets.push_back(
                {.name = QString::number(tracklets.size() + 1), .classes = {{nameOf(actor.body.kind)}}});
        }
        if (box) {
            tracklets.back().boxes.push_back({.frame = frame, .box = *box});
        }
    }
    for (std::size_t i = known; i < tracklets.size(); ++i) {
        tracklets[i].boxes.shrink_to_fit();
        addLabels(actor, tracklets[i]);
    }
}

/// The event is the part of its time during which none of its cast is out of view.
std::optional<Event> Filming::eventOf(const QString& activity, double from, double until,
                                      const std::vector<const Actor*>& cast) const {
    Volume volume{m_video.name};
    for (Frame frame = frameAt(from); frame <= frameAt(until); ++frame) {
        Box around;
        const bool allSeen = std::ranges::all_of(cast, [&](const Actor* actor) {
            const std::optional<Box> box = seenBox(*actor, timeOf(frame));
            around = united(around, box.value_or(Box()));
            return box.has_value();
        });
        if (allSeen) {
            volume.span = {volume.box.isEmpty() ? frame : volume.span.first, frame};
            volume.box = united(volume.box, around);
        }
    }
    const bool longEnough = !volume.box.isEmpty() && volume.span.count() >= 0.7 * m_video.fps;
    return longEnough ? std::optional(Event{activity, volume}) : std::nullopt;
}

void Filming::addTimesAtVehicle(const Actor& person, const Actor& vehicle, std::vector<Event>& events) const {
    constexpr double armsLength = 1.8;
    constexpr double closingSpeed = 30;
    constexpr double step = 0.25;
    std::optional<double> since;
    double time = person.began();
    while (time <= person.now() + step) {
        const bool both = time <= person.now() && vehicle.existsAt(time);
        const double distance = both ? vehicle.distanceAt(time, person.poseAt(time).at) : 2 * armsLength;
        if (distance < armsLength) {
            since = since.value_or(time);
        } else if (since) {
            if (const auto event = eventOf("person-at-vehicle", *since, time, {&person, &vehicle})) {
                events.push_back(*event);
            }
            since.reset();
        }
        time += std::max(step, distance / (vehicle.keys().size() == 1 ? 6 : closingSpeed));
    }
}

std::vector<const Actor*> actorsOfKind(const std::vector<Scenario>& scenarios, Kind kind) {
    std::vector<const Actor*> actors;
    for (const Scenario& scenario : scenarios) {
        for (const Actor& actor : scenario.actors) {
            if (actor.body.kind == kind) {
                actors.push_back(&actor);
            }
        }
    }
    return actors;
}

} // namespace

GeneratedScene SceneBuilder::film(const QString& name, double seconds, double boxesPerSecond) const {
    using namespace std::chrono;
    GeneratedScene scene;
    scene.tracked.video = {.name = name,
                           .camera = name,
                           .fps = m_camera.fps(),
                           .width = m_camera.width(),
                           .height = m_camera.height(),
                           .frames = int(std::ceil(seconds * m_camera.fps())),
                           .start = UtcTime(sys_days(2024y / May / 1) + 9h),
                           .startSource = StartSource::User,
                           .detector = "generated"};
    const int stride = boxesPerSecond > 0 ? std::max(1, int(std::lround(m_camera.fps() / boxesPerSecond))) : 1;
    const Filming filming(m_camera, scene.tracked.video, stride);
    for (const Scenario& scenario : m_scenarios) {
        for (const Actor& actor : scenario.actors) {
            filming.addTracks(actor, scene.tracked.tracklets);
        }
        for (const ScriptedEvent& scripted : scenario.scriptedEvents) {
            std::vector<const Actor*> cast;
            cast.reserve(scripted.cast.size());
            for (const std::size_t member : scripted.cast) {
                cast.push_back(&scenario.actors[member]);
            }
            if (const auto event = filming.eventOf(scripted.activity, scripted.from, scripted.until, cast)) {
                scene.events.push_back(*event);
            }
        }
    }
    const std::vector<const Actor*> vehicles = actorsOfKind(m_scenarios, Kind::Vehicle);
    for (const Actor* person : actorsOfKind(m_scenarios, Kind::Person)) {
        for (const Actor* vehicle : vehicles) {
            if (vehicle->existsAt(std::clamp(vehicle->began(), person->began(), person->now()))) {
                filming.addTimesAtVehicle(*person, *vehicle, scene.events);
            }
        }
    }
    std::ranges::stable_sort(scene.events, {}, [](const Event& event) { return event.volume.span.first; });
    return scene;
}

} // namespace stakeout::synthetic

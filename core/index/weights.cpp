#include "index/weights.h"

#include "archive/archive.h"
#include "archive/index_store.h"
#include "vocabulary/excerpt.h"
#include "vocabulary/vocabulary.h"

namespace stakeout::index {
namespace {

/// Something for each network to judge: a car drives, two people stand together, and a walker's track breaks.
TrackedVideo trialScene() {
    TrackedVideo scene{{.name = "trial", .fps = 5, .width = 1920, .height = 1080, .frames = 150}};
    const auto add = [&](const QString& className, int firstFrame, int lastFrame, Box box, double pixelsPerFrame) {
        Tracklet tracklet{.id = TrackletId(std::ssize(scene.tracklets) + 1), .classes = {{className, 1}}};
        for (int frame = firstFrame; frame <= lastFrame; ++frame) {
            tracklet.boxes.push_back(
                {.frame = Frame(frame), .box = {box.x + frame * pixelsPerFrame, box.y, box.w, box.h}});
        }
        scene.tracklets.push_back(std::move(tracklet));
    };
    add("car", 20, 100, {0, 700, 220, 90}, 15);
    add("car", 0, 149, {900, 420, 220, 90}, 0);
    add("person", 20, 120, {300, 200, 40, 100}, 0);
    add("person", 20, 120, {350, 200, 40, 100}, 0);
    add("person", 20, 55, {200, 400, 40, 100}, 7);
    add("person", 60, 100, {200, 400, 40, 100}, 7);
    return scene;
}

} // namespace

// Only running a network shows whether it takes the features that it will be given.
void requireUsableWeights(const QByteArray& weights) {
    const vocabulary::Vocabulary vocabulary = vocabulary::Vocabulary::fromJson(weights);
    const TrackedVideo scene = trialScene();
    const TickSpan span{0, ticksIn(scene.video) - 1};
    std::vector<vocabulary::TrackSegment> segments;
    for (const Tracklet& tracklet : scene.tracklets) {
        vocabulary::addSegments(segments, scene.video, tracklet, 0, span);
    }
    vocabulary::Excerpt(std::move(segments), span, vocabulary).describe(vocabulary);
}

QByteArray weightsOf(const archive::Archive& archive, const Progress& progress) {
    if (QByteArray retrained = archive::retrainedWeights(archive.database()); !retrained.isEmpty()) {
        try {
            requireUsableWeights(retrained);
            return retrained;
        } catch (const Error& error) {
            progress.notice(
                Text::tr("%1: %2 Until then, the shipped ones are used.").arg(archive.path(), error.message()));
        }
    }
    return vocabulary::shippedWeights();
}

} // namespace stakeout::index

#include "workflows/training/training_video.h"

#include "synthetic/rng.h"
#include "synthetic/transforms.h"
#include "workflows/training/activity_concepts.h"

namespace stakeout::workflows {
namespace {

template <typename Change>
void changeBoxes(TrainingVideo& trainingVideo, const Change& change) {
    for (Tracklet& tracklet : trainingVideo.tracked.tracklets) {
        std::ranges::for_each(tracklet.boxes, change, &TrackBox::box);
    }
    std::ranges::for_each(trainingVideo.occurrences, change, &TrainingEvent::box);
}

void mirror(TrainingVideo& trainingVideo) {
    changeBoxes(trainingVideo, [width = trainingVideo.tracked.video.width](Box& box) { box.x = width - box.right(); });
    for (TrainingEvent& occurrence : trainingVideo.occurrences) {
        occurrence.attribute = occurrence.attribute ? std::optional(mirrored(*occurrence.attribute)) : std::nullopt;
    }
}

void playBackwards(TrainingVideo& trainingVideo) {
    Video& video = trainingVideo.tracked.video;
    for (Tracklet& tracklet : trainingVideo.tracked.tracklets) {
        std::ranges::reverse(tracklet.boxes);
        for (TrackBox& box : tracklet.boxes) {
            box.frame = Frame(video.frames - box.frame.value);
        }
    }
    const Tick end = ticksIn(video);
    ++video.frames;
    for (TrainingEvent& occurrence : trainingVideo.occurrences) {
        occurrence.attribute = occurrence.attribute ? std::optional(reversed(*occurrence.attribute)) : std::nullopt;
        occurrence.span = {end - occurrence.span.last, end - occurrence.span.first};
    }
}

/// Stands in for other cameras and other drivers.
void stretch(TrainingVideo& trainingVideo, double height, double time) {
    changeBoxes(trainingVideo, [height](Box& box) { box = {box.x, box.y * height, box.w, box.h * height}; });
    trainingVideo.tracked.video.height = int(trainingVideo.tracked.video.height * height);
    trainingVideo.tracked.video.fps /= time;
    for (TrainingEvent& occurrence : trainingVideo.occurrences) {
        occurrence.span = {Tick(std::lround(occurrence.span.first * time)),
                           Tick(std::lround(occurrence.span.last * time))};
    }
}

/// A tracker can lose its hold on an entity and still draw steady boxes.
void breakTracks(TrainingVideo& trainingVideo, synthetic::Rng& rng) {
    const Video& video = trainingVideo.tracked.video;
    std::vector<Tracklet> segments;
    trainingVideo.identities.clear();
    for (std::size_t whole = 0; whole < trainingVideo.tracked.tracklets.size(); ++whole) {
        const Tracklet& tracklet = trainingVideo.tracked.tracklets[whole];
        Seconds lost{-1};
        Seconds found{-1};
        for (const TrackBox& box : tracklet.boxes) {
            const Seconds time = video.timeOf(box.frame);
            if (time > lost && time >= found) {
                segments.push_back({.name = QString::number(segments.size()), .classes = tracklet.classes});
                trainingVideo.identities.emplace_back(whole);
                lost = time + Seconds(rng.between(1, 40));
                found = lost + Seconds(rng.between(0, 2) * rng.between(0, 2));
            }
            if (time <= lost) {
                segments.back().boxes.push_back(box);
            }
        }
    }
    trainingVideo.tracked.tracklets = std::move(segments);
}

void addNoise(TrainingVideo& trainingVideo, double level, bool keepsScores, std::uint32_t seed) {
    synthetic::NoisyTracks noisy = synthetic::withTrackerNoise(trainingVideo.tracked, level, seed);
    trainingVideo.tracked = std::move(noisy.tracked);
    trainingVideo.identities = std::move(noisy.identities);
    for (Tracklet& tracklet : trainingVideo.tracked.tracklets) {
        for (TrackBox& box : tracklet.boxes) {
            box.score = keepsScores ? box.score : 1;
        }
    }
}

} // namespace

TrainingVideo trainingVideoOf(TrackedVideo tracked, const std::vector<Event>& events, const QStringList& withheld) {
    TrainingVideo trainingVideo{std::move(tracked), {}, {}};
    Video& video = trainingVideo.tracked.video;
    video.frameTimes = nullptr;
    for (const Event& event : events) {
        if (event.volume.video == video.name) {
            const QString subject = event.activity.section('-', 0, 0);
            const Volume& volume = event.volume;
            trainingVideo.occurrences.push_back(
                {attributeShownBy(event.activity),
                 showsNearness(event.activity),
                 withheld.contains(event.activity),
                 subject == nameOf(kindOf(subject)) ? std::optional(kindOf(subject)) : std::nullopt,
                 {ticksIn(video.timeOf(volume.span.first)), ticksIn(video.timeOf(volume.span.last))},
                 volume.box.isEmpty() ? Box{0, 0, double(video.width), double(video.height)} : volume.box});
        }
    }
    for (std::size_t i = 0; i < trainingVideo.tracked.tracklets.size(); ++i) {
        trainingVideo.identities.emplace_back(i);
    }
    return trainingVideo;
}

TrainingVideo varied(const TrainingVideo& trainingVideo, int variation, std::uint32_t seed) {
    TrainingVideo result = trainingVideo;
    synthetic::Rng rng(seed * variationCount + variation);
    if (variation % 2 == 1) {
        mirror(result);
    }
    if (variation % 4 >= 2) {
        playBackwards(result);
    }
    constexpr std::array jitterLevels{0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.4, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.6};
    constexpr int firstBrokenVariation = 5;
    if (variation >= std::ssize(jitterLevels)) {
        const double level = rng.between(0.2, 1.3);
        synthetic::NoisyTracks faulty =
            synthetic::withSceneFaults(result.tracked, level, seed * variationCount + variation);
        result.tracked = std::move(faulty.tracked);
        result.identities = std::move(faulty.identities);
    } else if (jitterLevels[variation] > 0) {
        addNoise(result, jitterLevels[variation], rng.chance(0.75), seed * variationCount + variation);
    } else if (variation >= firstBrokenVariation) {
        breakTracks(result, rng);
    }
    if (variation > 0) {
        const double height = std::exp(rng.between(-0.2, 0.2));
        stretch(result, height, std::exp(rng.between(-0.15, 0.15)));
    }
    return result;
}

} // namespace stakeout::workflows

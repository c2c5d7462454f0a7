#include "workflows/training/specimen.h"

#include "synthetic/dice.h"
#include "synthetic/transforms.h"
#include "workflows/training/lessons.h"

namespace stakeout {
namespace {

template <typename Change>
void changeBoxes(Specimen& specimen, const Change& change) {
    for (Tracklet& tracklet : specimen.tracked.tracklets) {
        std::ranges::for_each(tracklet.boxes, change, &TrackBox::box);
    }
    std::ranges::for_each(specimen.occurrences, change, &Occurrence::box);
}

void mirror(Specimen& specimen) {
    changeBoxes(specimen, [width = specimen.tracked.video.width](Box& box) { box.x = width - box.right(); });
    for (Occurrence& occurrence : specimen.occurrences) {
        occurrence.attribute = occurrence.attribute ? std::optional(mirrored(*occurrence.attribute)) : std::nullopt;
    }
}

void playBackwards(Specimen& specimen) {
    Video& video = specimen.tracked.video;
    for (Tracklet& tracklet : specimen.tracked.tracklets) {
        std::ranges::reverse(tracklet.boxes);
        for (TrackBox& box : tracklet.boxes) {
            box.frame = Frame(video.frames - box.frame.value);
        }
    }
    const Tick end = ticksIn(video);
    ++video.frames;
    for (Occurrence& occurrence : specimen.occurrences) {
        occurrence.attribute = occurrence.attribute ? std::optional(reversed(*occurrence.attribute)) : std::nullopt;
        occurrence.span = {end - occurrence.span.last, end - occurrence.span.first};
    }
}

/// Stands in for other cameras and other drivers.
void stretch(Specimen& specimen, double height, double time) {
    changeBoxes(specimen, [height](Box& box) { box = {box.x, box.y * height, box.w, box.h * height}; });
    specimen.tracked.video.height = int(specimen.tracked.video.height * height);
    specimen.tracked.video.fps /= time;
    for (Occurrence& occurrence : specimen.occurrences) {
        occurrence.span = {Tick(std::lround(occurrence.span.first * time)),
                           Tick(std::lround(occurrence.span.last * time))};
    }
}

/// A tracker can lose its hold on a thing and still draw steady boxes.
void breakTracks(Specimen& specimen, script::Dice& dice) {
    const Video& video = specimen.tracked.video;
    std::vector<Tracklet> pieces;
    specimen.identities.clear();
    for (std::size_t whole = 0; whole < specimen.tracked.tracklets.size(); ++whole) {
        const Tracklet& tracklet = specimen.tracked.tracklets[whole];
        Seconds lost{-1};
        Seconds found{-1};
        for (const TrackBox& box : tracklet.boxes) {
            const Seconds time = video.timeOf(box.frame);
            if (time > lost && time >= found) {
                pieces.push_back({.name = QString::number(pieces.size()), .classes = tracklet.classes});
                specimen.identities.emplace_back(whole);
                lost = time + Seconds(dice.between(1, 40));
                found = lost + Seconds(dice.between(0, 2) * dice.between(0, 2));
            }
            if (time <= lost) {
                pieces.back().boxes.push_back(box);
            }
        }
    }
    specimen.tracked.tracklets = std::move(pieces);
}

void addNoise(Specimen& specimen, double level, bool keepsScores, std::uint32_t seed) {
    NoisyTracks noisy = withTrackerNoise(specimen.tracked, level, seed);
    specimen.tracked = std::move(noisy.tracked);
    specimen.identities = std::move(noisy.identities);
    for (Tracklet& tracklet : specimen.tracked.tracklets) {
        for (TrackBox& box : tracklet.boxes) {
            box.score = keepsScores ? box.score : 1;
        }
    }
}

} // namespace

Specimen specimenOf(TrackedVideo tracked, const std::vector<Event>& events, const QStringList& withheld) {
    Specimen specimen{std::move(tracked), {}, {}};
    Video& video = specimen.tracked.video;
    video.frameTimes = nullptr;
    for (const Event& event : events) {
        if (event.volume.video == video.name) {
            const QString subject = event.activity.section('-', 0, 0);
            const Volume& volume = event.volume;
            specimen.occurrences.push_back(
                {attributeShownBy(event.activity),
                 showsNearness(event.activity),
                 withheld.contains(event.activity),
                 subject == nameOf(kindOf(subject)) ? std::optional(kindOf(subject)) : std::nullopt,
                 {ticksIn(video.timeOf(volume.span.first)), ticksIn(video.timeOf(volume.span.last))},
                 volume.box.isEmpty() ? Box{0, 0, double(video.width), double(video.height)} : volume.box});
        }
    }
    for (std::size_t i = 0; i < specimen.tracked.tracklets.size(); ++i) {
        specimen.identities.emplace_back(i);
    }
    return specimen;
}

Specimen varied(const Specimen& specimen, int variation, std::uint32_t seed) {
    Specimen result = specimen;
    script::Dice dice(seed * variationCount + variation);
    if (variation % 2 == 1) {
        mirror(result);
    }
    if (variation % 4 >= 2) {
        playBackwards(result);
    }
    constexpr std::array<double, variationCount> noiseLevels{0, 0, 0, 0, 0, 0, 0, 0.4, 1, 1, 1, 1, 1, 1, 1, 1.6};
    if (noiseLevels[variation] > 0) {
        addNoise(result, noiseLevels[variation], dice.chance(0.75), seed * variationCount + variation);
    } else if (variation >= 5) {
        breakTracks(result, dice);
    }
    if (variation > 0) {
        const double height = std::exp(dice.between(-0.2, 0.2));
        stretch(result, height, std::exp(dice.between(-0.15, 0.15)));
    }
    return result;
}

} // namespace stakeout

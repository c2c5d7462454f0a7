#include "perception/track_appearance.h"
#include "perception/tracker.h"
#include "workflows/importing/plan.h"

#include <QSet>

#include <map>

namespace stakeout::workflows {
namespace {

void appendLabels(std::vector<Label>& labels, const std::vector<Label>& later) {
    for (const Label& label : later) {
        formats::extendLabels(labels, label);
    }
}

/// Joins one-box tracklets as the tracker would, keeping every box exactly as given, and its labels.
std::vector<Tracklet> linkedSightings(std::vector<Tracklet> sightings, const Video& video, const Progress& progress) {
    std::vector<Detection> detections;
    std::multimap<Frame, Tracklet*> unclaimed;
    for (Tracklet& sighting : sightings) {
        const TrackBox& only = sighting.boxes.front();
        detections.push_back({only.frame, only.box, only.score, sighting.likeliestClass()});
        unclaimed.emplace(only.frame, &sighting);
    }
    std::vector<Tracklet> linked;
    for (const Tracklet& track :
         perception::trackDetections(std::move(detections), video, {.boxOnEveryFrame = false}, progress)) {
        Tracklet joined{.classes = track.classes};
        for (const TrackBox& item : track.boxes) {
            const auto fit = [&](const auto& entry) {
                return intersectionOverUnion(entry.second->boxes[0].box, item.box);
            };
            const auto [first, end] = unclaimed.equal_range(item.frame);
            if (const auto best = std::ranges::max_element(first, end, {}, fit); best != end && fit(*best) > 0.5) {
                joined.boxes.push_back(best->second->boxes.front());
                appendLabels(joined.labels, best->second->labels);
                unclaimed.erase(best);
            }
        }
        if (!joined.boxes.empty()) {
            linked.push_back(std::move(joined));
        }
    }
    for (const auto& [frame, alone] : unclaimed) {
        linked.push_back(std::move(*alone));
    }
    std::ranges::stable_sort(linked, {}, [](const Tracklet& tracklet) { return tracklet.span().first; });
    for (int number = 1; Tracklet & tracklet : linked) {
        tracklet.name = QString::number(number++);
    }
    return linked;
}

void addUnderFreeNames(std::vector<Tracklet>& tracklets, std::vector<Tracklet> more) {
    QSet<QString> taken;
    for (const Tracklet& tracklet : tracklets) {
        taken.insert(tracklet.name);
    }
    for (Tracklet& tracklet : more) {
        while (taken.contains(tracklet.name)) {
            tracklet.name.prepend('d');
        }
        tracklets.push_back(std::move(tracklet));
    }
}

} // namespace

TrackedVideo trackedVideoOf(const PlannedVideo& planned, const formats::TrackSet& tracks, const Progress& progress) {
    const Video& video = planned.video;
    if (!planned.source) {
        return {video};
    }
    formats::SourceTracks found = tracks.tracksOf(*planned.source, video);
    if (found.repeatedRows > 0) {
        progress.notice(Text::tr("%2: rows of \"%3\" that repeat another exactly were stored once: %1.")
                            .arg(found.repeatedRows)
                            .arg(planned.source->file, video.name));
    }
    const Progress quiet{.stop = progress.stop};
    if (planned.source->needsLinking) {
        found.tracklets = linkedSightings(std::move(found.tracklets), video, quiet);
    } else if (!found.detections.empty()) {
        addUnderFreeNames(found.tracklets, perception::trackDetections(std::move(found.detections), video, {}, quiet));
    }
    if (planned.footage) {
        perception::addAppearance(found.tracklets, *planned.footage, progress);
    }
    return {video, std::move(found.tracklets)};
}

} // namespace stakeout::workflows

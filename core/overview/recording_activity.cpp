#include "overview/recording_activity.h"

#include "index/catalogue.h"
#include "index/index.h"
#include "media/recording_timeline.h"
#include "overview/sightings.h"

namespace stakeout::overview {

std::optional<RecordingActivity> activityOf(const index::Index& index, const media::RecordingTimeline& recording,
                                            const Progress& progress) {
    constexpr Seconds margin{1};
    // A jump over less than this would disturb more than it saves.
    constexpr Seconds shortestSkip{2};

    const index::Catalogue& catalogue = index.catalogue();
    const std::optional<int> firstVideo = catalogue.positionOf(recording.locate(Frame(0)).video.id);
    if (!firstVideo) {
        return std::nullopt;
    }
    const int indexed = catalogue.placeOfVideo[*firstVideo].first;
    const auto indexedId = [&](int video) { return catalogue.videos[video].id; };
    const auto playedId = [&](Frame cut) { return recording.locate(cut).video.id; };
    if (!std::ranges::equal(catalogue.videosOver(indexed, catalogue.spanOf(indexed)), recording.cuts(), {}, indexedId,
                            playedId)) {
        return std::nullopt;
    }

    const auto startOf = [&](int video) {
        return recording.timeOf(*recording.find(catalogue.videos[video].name, Frame(0)));
    };
    Activity activity = readSightings(index, {&indexed, 1}, startOf, progress).active;
    std::vector<TimeSpan> busy;
    for (const ActiveSpan& span : activity) {
        busy.push_back({span.time.from - margin, span.time.to + margin});
    }
    for (const Frame cut : recording.cuts()) {
        for (const FrameSpan move : recording.locate(cut).video.cameraMoves) {
            busy.push_back(
                {recording.timeOf(cut + move.first.value) - margin, recording.timeOf(cut + move.last.value) + margin});
        }
    }
    return RecordingActivity{std::make_shared<const Activity>(std::move(activity)),
                             mergedSpans(std::move(busy), shortestSkip)};
}

} // namespace stakeout::overview

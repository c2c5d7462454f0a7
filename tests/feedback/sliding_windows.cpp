#include "tests/feedback/sliding_windows.h"

#include "feedback/incident_windows.h"
#include "index/index.h"

namespace stakeout {
namespace mil {
namespace {

std::optional<Return> windowAt(TrackReader& reader, const RecordingClock& clock, const RecordingSpan& place) {
    const TrajectoryWindows found = windowsIn(reader, place, {}, 1);
    const Eigen::VectorXf sums = squaredSums(found.windows) / pointFeatures;
    std::optional<Return> best;
    for (Eigen::Index i = 0; i < sums.size(); ++i) {
        const TrackPoint& seen = found.trackPoints[i];
        if (seen.kind == Kind::Vehicle && (!best || sums[i] > best->score)) {
            const Volume instant = clock.volumeOf({place.recording, {seen.tick, seen.tick}}, seen.body.box());
            best = {.score = sums[i],
                    .volume = clock.volumeOf(place, {}),
                    .nodes = {{NodeId(1),
                               nameOf(seen.kind),
                               instant.video,
                               seen.track,
                               instant.span.first,
                               instant.box,
                               {seen.tracklet}}}};
        }
    }
    return best;
}

} // namespace
} // namespace mil

SearchResult rankSlidingWindows(const Index& index, int top) {
    const Catalogue& catalogue = index.catalogue();
    const mil::RecordingClock clock(catalogue);
    TrackReader reader(index);
    SearchResult result;
    for (const StretchEntry& stretch : catalogue.stretches) {
        for (Tick first = stretch.span.first; first <= stretch.span.last; ++first) {
            const TickSpan span =
                TickSpan{first, first + mil::windowPoints - 1}.within(catalogue.spanOf(stretch.recording));
            if (std::optional<Return> window = mil::windowAt(reader, clock, {stretch.recording, span})) {
                result.returns.push_back(std::move(*window));
            }
        }
        std::ranges::stable_sort(result.returns, std::greater(), &Return::score);
        result.returns.resize(std::min(result.returns.size(), std::size_t(top)));
        result.searched += timeOf(stretch.span.count());
        reader.trim();
    }
    return result;
}

} // namespace stakeout

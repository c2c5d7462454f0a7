#include "tests/feedback/sliding_windows.h"

#include "feedback/incident_windows.h"
#include "index/index.h"

namespace stakeout {
namespace {

std::optional<Return> windowAt(index::TrackReader& reader, const feedback::RecordingClock& clock,
                               const feedback::RecordingSpan& place) {
    const feedback::TrajectoryWindows found = feedback::windowsIn(reader, place, {}, 1);
    const Eigen::VectorXf sums = feedback::squaredSums(found.windows) / feedback::pointFeatures;
    std::optional<Return> best;
    for (Eigen::Index i = 0; i < sums.size(); ++i) {
        const feedback::TrackPoint& seen = found.trackPoints[i];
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

search::SearchResult rankSlidingWindows(const index::Index& index, int top) {
    const index::Catalogue& catalogue = index.catalogue();
    const feedback::RecordingClock clock(catalogue);
    index::TrackReader reader(index);
    search::SearchResult result;
    for (const index::ChunkEntry& chunk : catalogue.chunks) {
        for (Tick first = chunk.span.first; first <= chunk.span.last; ++first) {
            const TickSpan span =
                TickSpan{first, first + feedback::windowPoints - 1}.within(catalogue.spanOf(chunk.recording));
            if (std::optional<Return> window = windowAt(reader, clock, {chunk.recording, span})) {
                result.returns.push_back(std::move(*window));
            }
        }
        std::ranges::stable_sort(result.returns, std::greater(), &Return::score);
        result.returns.resize(std::min(result.returns.size(), std::size_t(top)));
        result.searched += timeOf(chunk.span.count());
        reader.trim();
    }
    return result;
}

} // namespace stakeout

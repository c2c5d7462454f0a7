#include "scene/track_path.h"

namespace stakeout {
namespace {

constexpr std::size_t mostPathPoints = 100;
/// Two trackers' boxes of one thing overlap at least this much, on most frames.
constexpr double sameThingOverlap = 0.45;
constexpr double sameThingFrames = 0.7;
/// Of the shorter one's time. Pieces that share more are two things.
constexpr double mostSharedTime = 0.3;

int framesShared(FrameSpan a, FrameSpan b) {
    return std::max(0, FrameSpan{std::max(a.first, b.first), std::min(a.last, b.last)}.count());
}

std::optional<PathFit> fitOf(const Tracklet& tracklet, std::span<const PathPoint> path) {
    if (path.empty()) {
        return std::nullopt;
    }
    const FrameSpan span{path.front().frame, path.back().frame};
    PathFit fit{.isExact = span == tracklet.span()};
    int met = 0;
    int kept = 0;
    for (const PathPoint& point : path) {
        if (const std::optional<Box> box = tracklet.boxAt(point.frame)) {
            const double overlap = *box == point.box ? 1 : intersectionOverUnion(*box, point.box);
            ++met;
            kept += int(overlap >= sameThingOverlap);
            fit.closeness += overlap;
            fit.isExact = fit.isExact && *box == point.box;
        }
    }
    fit.shareOfTracklet = double(framesShared(span, tracklet.span())) / tracklet.span().count();
    fit.shareOfPath = double(kept) / double(path.size());
    return kept > 0 && kept >= sameThingFrames * met ? std::optional(fit) : std::nullopt;
}

} // namespace

TrackPath pathOf(const Tracklet& tracklet) {
    const std::vector<TrackBox>& boxes = tracklet.boxes;
    TrackPath path;
    for (std::size_t i = 0; i + 1 < boxes.size(); i += boxes.size() / mostPathPoints + 1) {
        path.push_back({boxes[i].frame, boxes[i].box});
    }
    path.push_back({boxes.back().frame, boxes.back().box});
    return path;
}

bool follows(const Tracklet& tracklet, std::span<const PathPoint> path) {
    return fitOf(tracklet, path).has_value();
}

std::vector<PathFit> piecesAlong(const TrackPath& path, const std::vector<Tracklet>& tracklets,
                                 const std::function<bool(const PathFit&)>& accept) {
    std::vector<PathFit> fits;
    for (std::size_t i = 0; i < tracklets.size(); ++i) {
        if (std::optional<PathFit> fit = fitOf(tracklets[i], path)) {
            fit->tracklet = i;
            fits.push_back(*fit);
        }
    }
    std::erase_if(fits, std::not_fn(accept));
    if (const auto exact = std::ranges::find(fits, true, &PathFit::isExact); exact != fits.end()) {
        return {*exact};
    }
    std::ranges::stable_sort(fits, std::greater(), &PathFit::closeness);
    std::vector<PathFit> pieces;
    for (const PathFit& fit : fits) {
        const auto coincides = [&](const PathFit& piece) {
            const FrameSpan a = tracklets[piece.tracklet].span();
            const FrameSpan b = tracklets[fit.tracklet].span();
            return framesShared(a, b) > mostSharedTime * std::min(a.count(), b.count());
        };
        if (std::ranges::none_of(pieces, coincides)) {
            pieces.push_back(fit);
        }
    }
    return pieces;
}

} // namespace stakeout

#include "media/track_overlay.h"

#include <cmath>

namespace stakeout::media {
namespace {

constexpr Seconds trailStep{0.2};
// A node's instant is shown for long enough to be seen.
constexpr Seconds instantHighlight{0.25};

QPolygonF trailOf(const Video& video, const Tracklet& tracklet, Frame frame, const Box& now) {
    const auto foot = [](const Box& box) { return QPointF(box.centreX(), box.bottom()); };
    // Points stand on a fixed grid of times, so that the trail does not shimmer as it grows.
    const Seconds time = video.timeOf(frame);
    const auto last = std::int64_t(time / trailStep);
    QPolygonF trail;
    for (auto step = std::max<std::int64_t>(0, last - std::int64_t(trailLength / trailStep) + 1); step <= last;
         ++step) {
        if (const std::optional<Box> box = tracklet.boxAt(std::min(frame, video.frameAt(trailStep * double(step))))) {
            trail << foot(*box);
        }
    }
    trail << foot(now);
    const QRectF extent = trail.boundingRect();
    const bool standing = std::max(extent.width(), extent.height()) < 0.25 * std::sqrt(now.area());
    return standing ? QPolygonF() : trail;
}

/// Of the nodes that a tracklet grounds, the one whose instant is nearest.
const NodeMatch* matchedNodeOf(const Video& video, const Tracklet& tracklet, Frame frame, const Return& found) {
    const auto distance = [&](const NodeMatch& node) {
        return node.video == video.name ? std::abs(node.frame - frame) : INT_MAX;
    };
    const NodeMatch* match = nullptr;
    for (const NodeMatch& node : found.nodes) {
        const bool isMatched = (node.video == video.name && node.track == tracklet.name) ||
                               std::ranges::find(node.tracklets, tracklet.id) != node.tracklets.end();
        if (isMatched && (match == nullptr || distance(node) < distance(*match))) {
            match = &node;
        }
    }
    return match;
}

} // namespace

QColor colourOf(const NodeColours& colours, NodeId node) {
    const auto colour = colours.find(node);
    return colour != colours.end() ? colour->second : QColor(255, 196, 61);
}

std::vector<TrackOverlay> overlaysAt(const Video& video, const std::vector<Tracklet>& tracklets, Frame frame,
                                     const Highlight& highlight) {
    std::vector<TrackOverlay> overlays;
    for (const Tracklet& tracklet : tracklets) {
        const std::optional<Box> box = tracklet.boxAt(frame);
        if (!box) {
            continue;
        }
        TrackOverlay overlay{.tracklet = tracklet.id,
                             .className = tracklet.likeliestClass(),
                             .label = tracklet.likeliestClass() + u' ' + tracklet.name,
                             .box = rectOf(*box),
                             .cause = highlight.cause && highlight.cause == tracklet.id,
                             .track = tracklet.name,
                             .handovers = handoversOf(tracklet, video.name)};
        if (const NodeMatch* match = matchedNodeOf(video, tracklet, frame, highlight.found)) {
            const bool saysClass = match->name.section(u' ', 0, 0) == overlay.className;
            overlay.label = saysClass ? match->name : match->name + QStringLiteral(" · ") + overlay.className;
            overlay.colour = colourOf(highlight.colours, match->node);
            overlay.matched = match->video == video.name &&
                              std::chrono::abs(video.timeOf(match->frame) - video.timeOf(frame)) <= instantHighlight;
        } else if (overlay.cause) {
            overlay.colour = colourOf({}, {});
        }
        if (overlay.colour.isValid()) {
            overlay.trail = trailOf(video, tracklet, frame, *box);
        }
        overlays.push_back(std::move(overlay));
    }
    std::ranges::stable_sort(overlays, {}, [](const TrackOverlay& overlay) {
        return std::pair(overlay.colour.isValid(), -overlay.box.width() * overlay.box.height());
    });
    return overlays;
}

const TrackOverlay* overlayAt(const std::vector<TrackOverlay>& overlays, QPointF point, double reach) {
    const TrackOverlay* best = nullptr;
    const auto rank = [&](const TrackOverlay& overlay) {
        return std::pair(!overlay.box.contains(point), overlay.box.width() * overlay.box.height());
    };
    for (const TrackOverlay& overlay : overlays) {
        if (overlay.box.adjusted(-reach, -reach, reach, reach).contains(point) &&
            (best == nullptr || rank(overlay) < rank(*best))) {
            best = &overlay;
        }
    }
    return best;
}

QRectF actionRegion(const Return& found, QSizeF picture, QSizeF shape) {
    if (found.volume.box.isEmpty() || shape.isEmpty()) {
        return {{0, 0}, picture};
    }
    Box action = found.volume.box;
    for (const Volume& part : found.parts) {
        action = united(action, part.box);
    }
    for (const NodeMatch& node : found.nodes) {
        action = united(action, node.box);
    }
    // Closer than this, a small thing is a blur with no surroundings.
    const double minHeight = std::min(picture.height() / 2.5, 300.0);
    const double margin = 0.25 * std::sqrt(action.area());
    QRectF region({0, 0}, shape.scaled(action.w + 2 * margin, std::max(minHeight, action.h + 2 * margin),
                                       Qt::KeepAspectRatioByExpanding));
    region.moveCenter(rectOf(action).center());
    return keptOnPicture(region, picture);
}

QRectF keptOnPicture(QRectF view, QSizeF picture) {
    const QSizeF size = view.size().boundedTo(picture);
    return {QPointF(std::clamp(view.x(), 0.0, picture.width() - size.width()),
                    std::clamp(view.y(), 0.0, picture.height() - size.height())),
            size};
}

} // namespace stakeout::media

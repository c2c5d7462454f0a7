#include "perception/track_cutting.h"

namespace stakeout::perception {
namespace {

FrameSpan countedWithin(FrameSpan frames, FrameSpan span) {
    const auto counted = [&](Frame frame) { return std::clamp(frame, span.first, span.last) - span.first.value; };
    return {counted(frames.first), counted(frames.last)};
}

Tracklet pieceOf(const Tracklet& whole, FrameSpan span) {
    Tracklet piece{
        .name = whole.name, .classes = whole.classes, .appearance = whole.appearance, .descriptor = whole.descriptor};
    piece.boxes.assign(std::ranges::lower_bound(whole.boxes, span.first, {}, &TrackBox::frame),
                       std::ranges::upper_bound(whole.boxes, span.last, {}, &TrackBox::frame));
    for (TrackBox& box : piece.boxes) {
        box.frame = box.frame - span.first.value;
    }
    // What is said of a moment just outside the track goes with the piece at that end.
    const auto keep = [&](const auto& items, auto& kept) {
        const auto nearest = [&](Frame frame) { return std::clamp(frame, whole.span().first, whole.span().last); };
        for (auto item : items) {
            if (span.overlaps({nearest(item.span.first), nearest(item.span.last)})) {
                item.span = countedWithin(item.span, span);
                kept.push_back(std::move(item));
            }
        }
    };
    keep(whole.labels, piece.labels);
    keep(whole.evidence, piece.evidence);
    return piece;
}

} // namespace

FootageTracks tracksWithin(const FootageTracks& tracks, FrameSpan span) {
    FootageTracks part;
    for (const Tracklet& tracklet : tracks.tracklets) {
        if (Tracklet piece = pieceOf(tracklet, span); !piece.boxes.empty()) {
            part.tracklets.push_back(std::move(piece));
        }
    }
    for (Tracklet& piece : part.tracklets) {
        for (TrackEvidence& evidence : piece.evidence) {
            if (!evidence.other.isEmpty() && std::ranges::count(part.tracklets, evidence.other, &Tracklet::name) == 0) {
                evidence.other.clear();
            }
        }
    }
    for (const FrameSpan move : tracks.cameraMoves) {
        if (move.overlaps(span)) {
            part.cameraMoves.push_back(countedWithin(move, span));
        }
    }
    return part;
}

} // namespace stakeout::perception

#include "scene/track_edits.h"

#include "scene/colours.h"
#include "scene/error.h"

namespace stakeout {
namespace {

/// Over a longer gap, a straight line says too little of where the thing was.
constexpr Seconds longestJoinedGap{30};
constexpr Seconds longestTimeApart{1};
constexpr double unmovedOverlap = 0.5;

void dropColours(Tracklet& tracklet) {
    for (const Label& colour : colourLabels(tracklet)) {
        std::erase_if(tracklet.labels, [&](const Label& label) { return label.name == colour.name; });
    }
}

void addColours(Tracklet& tracklet) {
    std::ranges::move(colourLabels(tracklet), std::back_inserter(tracklet.labels));
}

template <typename Item>
void confineSpans(std::vector<Item>& items, FrameSpan span) {
    std::erase_if(items, [&](const Item& item) { return !item.span.overlaps(span); });
    for (Item& item : items) {
        item.span = {std::max(item.span.first, span.first), std::min(item.span.last, span.last)};
    }
}

/// The thing did not come or go at the cut, so that end counts as hidden.
void endAtCut(Tracklet& part, Frame end, const Tracklet& other) {
    confineSpans(part.labels, part.span());
    confineSpans(part.evidence, part.span());
    part.evidence.push_back({TrackEvidence::Fact::Hidden, {end, end}});
    part.evidence.push_back({TrackEvidence::Fact::SplitFrom, {end, end}, other.name});
}

void joinEvidence(Tracklet& tracklet, const Tracklet& other) {
    using enum TrackEvidence::Fact;
    const auto wasFollowed = [](const Tracklet& part) {
        return std::ranges::count(part.evidence, Followed, &TrackEvidence::fact) > 0;
    };
    const bool isFollowed = wasFollowed(tracklet) && wasFollowed(other);
    tracklet.evidence.insert(tracklet.evidence.end(), other.evidence.begin(), other.evidence.end());
    const FrameSpan whole = tracklet.span();
    std::erase_if(tracklet.evidence, [&](const TrackEvidence& evidence) {
        const bool isAtEnd = evidence.span.contains(whole.first) || evidence.span.contains(whole.last);
        return (evidence.fact == Followed && !isFollowed) || (evidence.fact == Hidden && !isAtEnd) ||
               evidence.other == tracklet.name || evidence.other == other.name;
    });
}

} // namespace

void setAppearance(Tracklet& tracklet, std::vector<float> appearance) {
    dropColours(tracklet);
    tracklet.appearance = std::move(appearance);
    addColours(tracklet);
}

void takeLooks(Tracklet& tracklet, const Tracklet& other) {
    setAppearance(tracklet, other.appearance);
    tracklet.descriptor = other.descriptor;
}

void giveClass(Tracklet& tracklet, const QString& className) {
    dropColours(tracklet);
    tracklet.classes = {{className}};
    for (TrackBox& box : tracklet.boxes) {
        box.classIndex = 0;
        box.score = 1;
    }
    addColours(tracklet);
}

Tracklet splitOff(Tracklet& tracklet, Frame frame, const QString& name) {
    Tracklet later = tracklet;
    later.id = {};
    later.name = name;
    std::erase_if(tracklet.boxes, [&](const TrackBox& box) { return box.frame >= frame; });
    std::erase_if(later.boxes, [&](const TrackBox& box) { return box.frame < frame; });
    endAtCut(tracklet, tracklet.span().last, later);
    endAtCut(later, later.span().first, tracklet);
    // The colours were measured over both things, and are mostly those of the longer.
    takeLooks(later.boxes.size() > tracklet.boxes.size() ? tracklet : later, {});
    return later;
}

QString whyNotJoinable(const Video& video, const Tracklet& a, const Tracklet& b) {
    const auto [earlier, later] = a.span().first <= b.span().first ? std::pair(&a, &b) : std::pair(&b, &a);
    const TrackBox& end = earlier->boxes.back();
    const TrackBox& start = later->boxes.front();
    if (video.timeOf(start.frame) - video.timeOf(end.frame) > longestJoinedGap &&
        intersectionOverUnion(end.box, start.box) < unmovedOverlap) {
        return Text::tr("These tracks are more than %1 s apart, and not in one place. Draw the missing stretch, and "
                        "join it to both.")
            .arg(longestJoinedGap.count());
    }
    Seconds apart{0};
    for (Frame frame = start.frame; frame <= std::min(end.frame, later->span().last); ++frame) {
        if (overlapArea(a.boxAt(frame).value_or(Box()), b.boxAt(frame).value_or(Box())) <= 0) {
            apart += Seconds(1 / video.fps);
        }
    }
    return apart > longestTimeApart ? Text::tr("These tracks are in two places at once. First split the one that "
                                               "jumps to something else, then join the right part.")
                                    : QString();
}

void joinOn(const Video& video, Tracklet& tracklet, Tracklet other) {
    const FrameSpan own = tracklet.span();
    const bool takesLooks =
        !other.appearance.empty() && (tracklet.appearance.empty() || other.boxes.size() > tracklet.boxes.size());
    const auto likeliest = std::uint16_t(
        std::ranges::max_element(tracklet.classes, {}, &ClassProbability::probability) - tracklet.classes.begin());
    std::vector<TrackBox>& boxes = tracklet.boxes;
    for (const TrackBox& box : other.boxes) {
        if (!own.contains(box.frame)) {
            boxes.push_back({box.frame, likeliest, box.box, box.score});
        }
    }
    std::ranges::sort(boxes, {}, &TrackBox::frame);
    const Frame gapEnd = std::max(own.first, other.span().first);
    const int second = std::max(1, int(video.fps));
    std::vector<TrackBox> bridge;
    for (Frame frame = std::min(own.last, other.span().last) + second; frame < gapEnd; frame = frame + second) {
        bridge.push_back({frame, likeliest, tracklet.boxAt(frame).value_or(Box())});
    }
    boxes.insert(std::ranges::lower_bound(boxes, gapEnd, {}, &TrackBox::frame), bridge.begin(), bridge.end());

    dropColours(other);
    takeLooks(tracklet, takesLooks ? other : tracklet);
    std::ranges::move(other.labels, std::back_inserter(tracklet.labels));
    joinEvidence(tracklet, other);
}

Tracklet drawnThrough(const TrackPath& keyFrames, const QString& className) {
    Tracklet keys;
    for (const PathPoint& key : keyFrames) {
        keys.boxes.push_back({.frame = key.frame, .box = key.box});
    }
    Tracklet drawn{.classes = {{className}}};
    for (Frame frame = keys.span().first; frame <= keys.span().last; ++frame) {
        drawn.boxes.push_back({.frame = frame, .box = keys.boxAt(frame).value_or(Box())});
    }
    return drawn;
}

} // namespace stakeout

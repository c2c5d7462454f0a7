#include "vocabulary/track_segment.h"

#include <span>

namespace stakeout::vocabulary {
namespace {

double ticksAt(const Video& video, const TrackBox& box) {
    return video.timeOf(box.frame).count() * ticksPerSecond;
}

/// What cannot walk off and is found again where it was has been there all along.
bool isBreak(const Video& video, const TrackBox& before, const TrackBox& after, bool isPerson) {
    return ticksAt(video, after) - ticksAt(video, before) > longestDropout &&
           (isPerson || intersectionOverUnion(before.box, after.box) < 0.7);
}

TickSpan ticksCovered(double first, double last) {
    constexpr double rounding = 1e-6;
    const TickSpan inside{Tick(std::ceil(first - rounding)), Tick(std::floor(last + rounding))};
    const auto nearest = Tick(std::lround((first + last) / 2));
    return inside.isEmpty() ? TickSpan{nearest, nearest} : inside;
}

void resample(TrackSegment& segment, std::span<const TrackBox> boxes) {
    segment.bodies.reserve(segment.span.count());
    std::size_t next = 0;
    for (Tick tick = segment.span.first; tick <= segment.span.last; ++tick) {
        const double time = tick - segment.videoSpan.first;
        while (next + 1 < boxes.size() && ticksAt(*segment.video, boxes[next]) < time) {
            ++next;
        }
        const TrackBox& before = boxes[next == 0 ? 0 : next - 1];
        const double from = ticksAt(*segment.video, before);
        const double interval = ticksAt(*segment.video, boxes[next]) - from;
        const double share = interval > 0 ? std::clamp((time - from) / interval, 0.0, 1.0) : 1;
        segment.bodies.push_back(BodyBox::of(interpolated(before.box, boxes[next].box, share)));
    }
    double scores = 0;
    for (const TrackBox& box : boxes) {
        scores += std::clamp(box.score, 0.0, 1.0);
    }
    segment.confidence = float(scores / double(boxes.size()));
}

} // namespace

void addSegments(std::vector<TrackSegment>& segments, const Video& video, const Tracklet& tracklet, Tick videoStart,
                 TickSpan window) {
    TrackSegment blank{
        .video = &video, .tracklet = &tracklet, .videoSpan = TickSpan{0, ticksIn(video) - 1}.shifted(videoStart)};
    for (const ClassProbability& vote : tracklet.classes) {
        blank.kinds[int(kindOf(vote.name))] += float(vote.probability);
    }
    const std::span boxes(tracklet.boxes);
    const bool isPerson = blank.kinds[int(Kind::Person)] > 0.5F;
    for (std::size_t first = 0, last = 0; last < boxes.size(); ++last) {
        if (last + 1 < boxes.size() && !isBreak(video, boxes[last], boxes[last + 1], isPerson)) {
            continue;
        }
        const TickSpan covered =
            ticksCovered(ticksAt(video, boxes[first]), ticksAt(video, boxes[last])).shifted(videoStart);
        TrackSegment segment = blank;
        segment.span =
            TickSpan{blank.videoSpan.nearest(covered.first), blank.videoSpan.nearest(covered.last)}.within(window);
        if (!segment.span.isEmpty()) {
            resample(segment, boxes.subspan(first, last + 1 - first));
            segments.push_back(std::move(segment));
        }
        first = last + 1;
    }
}

} // namespace stakeout::vocabulary

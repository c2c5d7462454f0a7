#include "vocabulary/reidentify.h"

#include "scene/appearance.h"
#include "scene/likeness.h"
#include "scene/probability.h"

#include <numeric>

namespace stakeout::vocabulary {
namespace {

constexpr float weakestLink = 0.25F;

/// A segment as seen from one of its ends. `inward` is +1 at its first tick and -1 at its last.
struct SegmentEnd {
    SegmentEnd(const TrackSegment& segment, int inward) {
        const Tick end = inward > 0 ? segment.span.first : segment.span.last;
        const Tick steps = std::min(6, segment.span.count() - 1);
        const BodyBox& inner = segment.at(end + inward * steps);
        body = segment.at(end);
        shape = body.towards(segment.at(end + inward), 0.5F).towards(segment.at(end + 2 * inward), 0.33F);
        // Short segments give poor speeds, so theirs are drawn towards zero.
        const float perTick = float(inward * steps) / (float(steps * steps) + 1);
        vx = (inner.x - body.x) * perTick;
        vy = (inner.y - body.y) * perTick;
        for (Tick step = 1; step < steps; ++step) {
            const Tick tick = end + inward * step;
            const BodyBox between = segment.at(tick - 1).towards(segment.at(tick + 1), 0.5F);
            jitter +=
                (std::abs(between.w - segment.at(tick).w) + std::abs(between.h - segment.at(tick).h)) / float(steps);
        }
        const auto width = float(segment.video->width);
        const auto height = float(segment.video->height);
        margin =
            std::min({body.x - body.w / 2, body.y - body.h / 2, width - body.x - body.w / 2, height - body.bottom()});
    }

    BodyBox body;
    BodyBox shape;
    float vx = 0;
    float vy = 0;
    float jitter = 0;
    float margin = 0;
};

/// The paper's bilinear term: the outer product of the two tracklets' own features.
void addOuterProduct(FeatureRows& rows, const TrackSegment& a, const SegmentEnd& endA, const TrackSegment& b,
                     const SegmentEnd& endB) {
    for (const float first : {a.kinds[0], a.kinds[1], a.kinds[2], endA.shape.logAspect()}) {
        for (const float second : {b.kinds[0], b.kinds[1], b.kinds[2], endB.shape.logAspect()}) {
            rows.add(first * second);
        }
    }
}

void addMotionAcrossGap(FeatureRows& rows, const SegmentEnd& a, const SegmentEnd& b, float gap, float size) {
    const float dx = b.body.x - a.body.x;
    const float dy = b.body.y - a.body.y;
    const auto miss = [&](float vx, float vy) {
        rows.add({squashed(std::abs(dx - vx * gap) / size, 0.5F), squashed(std::abs(dy - vy * gap) / size, 0.3F)});
    };
    miss(0, 0);
    miss(a.vx, a.vy);
    miss(b.vx, b.vy);
    miss((a.vx + b.vx) / 2, (a.vy + b.vy) / 2);
    rows.add({std::log(gap) - 1.5F, gap / 20, squashed(length(dx, dy) / gap / size, 0.2F),
              squashed(length(a.vx - b.vx, a.vy - b.vy) / size, 0.1F),
              squashed(std::abs(b.body.bottom() - a.body.bottom()) / size, 0.3F),
              squashed(std::abs(std::log(a.shape.w / b.shape.w)), 0.2F),
              squashed(std::abs(std::log(a.shape.h / b.shape.h)), 0.2F)});
}

float alikeLogOdds(const TrackSegment& a, const TrackSegment& b) {
    constexpr float logOddsPerLikeness = 15;
    constexpr float mostAgainst = -4;
    constexpr float mostFor = 1.5F;
    // Tracks of an earlier release have only their colours.
    const float likeness = excessLikeness(a.tracklet->appearance, b.tracklet->appearance).value_or(0);
    return std::clamp(
        likenessEvidence(a.tracklet->descriptor, b.tracklet->descriptor).value_or(logOddsPerLikeness * likeness),
        mostAgainst, mostFor);
}

/// Places in the picture before and after a pan cannot be compared.
bool cameraMovedBetween(const TrackSegment& earlier, const TrackSegment& later) {
    const TickSpan gap{earlier.span.last, later.span.first};
    const auto movedIn = [&](const TrackSegment& segment) {
        return std::ranges::any_of(segment.video->cameraMoves,
                                   [&](FrameSpan move) { return !segment.ticksOf(move).within(gap).isEmpty(); });
    };
    return movedIn(earlier) || movedIn(later);
}

bool wereSplitApart(const TrackSegment& a, const TrackSegment& b) {
    return a.video == b.video && std::ranges::any_of(a.tracklet->evidence, [&](const TrackEvidence& evidence) {
               return evidence.fact == TrackEvidence::Fact::SplitFrom && evidence.other == b.tracklet->name;
           });
}

/// A track that runs up to a cut between two files did not end by its own doing.
bool meetAtCut(const TrackSegment& a, const TrackSegment& b) {
    constexpr Tick slack = ticksPerSecond;
    return a.video != b.video && a.span.last + slack >= a.videoSpan.last && b.span.first - slack <= b.videoSpan.first;
}

/// Turns each pair's odds into a probability, given that a segment has at most one neighbour on each side.
/// This is belief propagation for the assignment problem.
void compete(std::vector<SegmentPair>& pairs, const std::vector<double>& odds, std::size_t segmentCount) {
    std::vector<double> fromLater(pairs.size(), 1);
    std::vector<double> fromEarlier(pairs.size());
    for (int round = 0; round < 6; ++round) {
        std::vector<double> outward(segmentCount, 1);
        std::vector<double> inward(segmentCount, 1);
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            outward[pairs[i].earlier] += odds[i] * fromLater[i];
        }
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            fromEarlier[i] = odds[i] / (outward[pairs[i].earlier] - odds[i] * fromLater[i]);
            inward[pairs[i].later] += fromEarlier[i];
        }
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            fromLater[i] = 1 / (inward[pairs[i].later] - fromEarlier[i]);
            pairs[i].probability = float(fromEarlier[i] / inward[pairs[i].later]);
        }
    }
}

} // namespace

std::vector<SegmentPair> candidatePairs(const std::vector<TrackSegment>& segments) {
    std::vector<SegmentPair> pairs;
    for (std::size_t earlier = 0; earlier < segments.size(); ++earlier) {
        const TrackSegment& a = segments[earlier];
        const SegmentEnd end(a, -1);
        auto b = std::ranges::upper_bound(segments, a.span.last, {},
                                          [](const TrackSegment& segment) { return segment.span.first; });
        for (; b != segments.end() && b->span.first - a.span.last <= longestDropout; ++b) {
            const BodyBox& start = b->bodies.front();
            const auto gap = float(b->span.first - a.span.last);
            const float size = std::max(end.body.side(), start.side());
            const float reach = size * (1.5F + 0.25F * gap) + 1.5F * gap * length(end.vx, end.vy);
            if (!cameraMovedBetween(a, *b) && !wereSplitApart(a, *b) && centreDistance(end.body, start) < reach &&
                size < 3 * std::min(end.body.side(), start.side())) {
                pairs.push_back({earlier, std::size_t(b - segments.begin())});
            }
        }
    }
    return pairs;
}

FeatureRows pairFeatures(const std::vector<TrackSegment>& segments, const std::vector<SegmentPair>& pairs) {
    FeatureRows rows;
    for (const SegmentPair& pair : pairs) {
        const TrackSegment& a = segments[pair.earlier];
        const TrackSegment& b = segments[pair.later];
        const SegmentEnd endA(a, -1);
        const SegmentEnd endB(b, 1);
        const float size = (endA.shape.side() + endB.shape.side()) / 2;
        addOuterProduct(rows, a, endA, b, endB);
        addMotionAcrossGap(rows, endA, endB, float(b.span.first - a.span.last), size);
        for (const auto& [segment, end] : {std::pair{&a, &endA}, {&b, &endB}}) {
            rows.add({squashed(length(end->vx, end->vy) / size, 0.1F), squashed(end->jitter / size, 0.05F),
                      std::clamp(end->margin / size, 0.0F, 1.0F), 2 * segment->confidence - 1,
                      float(std::min(segment->span.count(), 10)) / 10});
        }
        rows.endRow();
    }
    return rows;
}

std::vector<SegmentPair> reidentify(std::vector<TrackSegment>& segments, const Mlp& sameEntity) {
    std::vector<SegmentPair> pairs = candidatePairs(segments);
    const std::vector<float> logOdds = sameEntity.logOdds(pairFeatures(segments, pairs));
    std::vector<double> odds(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const TrackSegment& a = segments[pairs[i].earlier];
        const TrackSegment& b = segments[pairs[i].later];
        odds[i] = std::exp(std::min(20.0F, logOdds[i] + alikeLogOdds(a, b) + (meetAtCut(a, b) ? 10.0F : 0.0F)));
    }
    compete(pairs, odds, segments.size());
    std::ranges::stable_sort(pairs, std::greater(), &SegmentPair::probability);
    std::vector<SegmentPair> links;
    std::vector<bool> hasNext(segments.size());
    std::vector<bool> hasPrevious(segments.size());
    for (const SegmentPair& pair : pairs) {
        segments[pair.earlier].continued = std::min(1.0F, segments[pair.earlier].continued + pair.probability);
        segments[pair.later].resumed = std::min(1.0F, segments[pair.later].resumed + pair.probability);
        if (pair.probability >= weakestLink && !hasNext[pair.earlier] && !hasPrevious[pair.later]) {
            hasNext[pair.earlier] = hasPrevious[pair.later] = true;
            links.push_back(pair);
        }
    }
    return links;
}

} // namespace stakeout::vocabulary

#include "vocabulary/reidentify.h"

#include "vocabulary/probability.h"

#include <numeric>

namespace stakeout {
namespace {

constexpr float weakestLink = 0.25F;

/// A piece as seen from one of its ends. `inward` is +1 at its first tick and -1 at its last.
struct PieceEnd {
    PieceEnd(const Piece& piece, int inward) {
        const Tick end = inward > 0 ? piece.span.first : piece.span.last;
        const Tick steps = std::min(6, piece.span.count() - 1);
        const Body& inner = piece.at(end + inward * steps);
        body = piece.at(end);
        shape = body.towards(piece.at(end + inward), 0.5F).towards(piece.at(end + 2 * inward), 0.33F);
        // Short pieces give poor speeds, so theirs are drawn towards zero.
        const float perTick = float(inward * steps) / (float(steps * steps) + 1);
        vx = (inner.x - body.x) * perTick;
        vy = (inner.y - body.y) * perTick;
        for (Tick step = 1; step < steps; ++step) {
            const Tick tick = end + inward * step;
            const Body between = piece.at(tick - 1).towards(piece.at(tick + 1), 0.5F);
            jitter += (std::abs(between.w - piece.at(tick).w) + std::abs(between.h - piece.at(tick).h)) / float(steps);
        }
        const auto width = float(piece.video->width);
        const auto height = float(piece.video->height);
        margin =
            std::min({body.x - body.w / 2, body.y - body.h / 2, width - body.x - body.w / 2, height - body.bottom()});
    }

    Body body;
    Body shape;
    float vx = 0;
    float vy = 0;
    float jitter = 0;
    float margin = 0;
};

/// The paper's bilinear term: the outer product of the two tracklets' own features.
void addOuterProduct(FeatureRows& rows, const Piece& a, const PieceEnd& endA, const Piece& b, const PieceEnd& endB) {
    for (const float first : {a.kinds[0], a.kinds[1], a.kinds[2], endA.shape.logAspect()}) {
        for (const float second : {b.kinds[0], b.kinds[1], b.kinds[2], endB.shape.logAspect()}) {
            rows.add(first * second);
        }
    }
}

void addMotionAcrossGap(FeatureRows& rows, const PieceEnd& a, const PieceEnd& b, float gap, float size) {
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

float alikeLogOdds(const Piece& a, const Piece& b) {
    const std::vector<float>& first = a.tracklet->appearance;
    const std::vector<float>& second = b.tracklet->appearance;
    if (first.empty() || first.size() != second.size()) {
        return 0;
    }
    return std::clamp(15 * (std::inner_product(first.begin(), first.end(), second.begin(), 0.0F) - 0.85F), -4.0F, 1.5F);
}

/// A track that runs up to a cut between two files did not end by its own doing.
bool meetAtCut(const Piece& a, const Piece& b) {
    constexpr Tick slack = ticksPerSecond;
    return a.video != b.video && a.span.last + slack >= a.videoSpan.last && b.span.first - slack <= b.videoSpan.first;
}

/// Turns each pair's odds into a probability, given that a piece has at most one neighbour on each side.
/// This is belief propagation for the assignment problem.
void compete(std::vector<PiecePair>& pairs, const std::vector<double>& odds, std::size_t pieceCount) {
    std::vector<double> fromLater(pairs.size(), 1);
    std::vector<double> fromEarlier(pairs.size());
    for (int round = 0; round < 6; ++round) {
        std::vector<double> outward(pieceCount, 1);
        std::vector<double> inward(pieceCount, 1);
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

std::vector<PiecePair> candidatePairs(const std::vector<Piece>& pieces) {
    std::vector<PiecePair> pairs;
    for (std::size_t earlier = 0; earlier < pieces.size(); ++earlier) {
        const Piece& a = pieces[earlier];
        const PieceEnd end(a, -1);
        auto b = std::ranges::upper_bound(pieces, a.span.last, {}, [](const Piece& piece) { return piece.span.first; });
        for (; b != pieces.end() && b->span.first - a.span.last <= longestDropout; ++b) {
            const Body& start = b->bodies.front();
            const auto gap = float(b->span.first - a.span.last);
            const float size = std::max(end.body.side(), start.side());
            const float reach = size * (1.5F + 0.25F * gap) + 1.5F * gap * length(end.vx, end.vy);
            if (centreDistance(end.body, start) < reach && size < 3 * std::min(end.body.side(), start.side())) {
                pairs.push_back({earlier, std::size_t(b - pieces.begin())});
            }
        }
    }
    return pairs;
}

FeatureRows pairFeatures(const std::vector<Piece>& pieces, const std::vector<PiecePair>& pairs) {
    FeatureRows rows;
    for (const PiecePair& pair : pairs) {
        const Piece& a = pieces[pair.earlier];
        const Piece& b = pieces[pair.later];
        const PieceEnd endA(a, -1);
        const PieceEnd endB(b, 1);
        const float size = (endA.shape.side() + endB.shape.side()) / 2;
        addOuterProduct(rows, a, endA, b, endB);
        addMotionAcrossGap(rows, endA, endB, float(b.span.first - a.span.last), size);
        for (const auto& [piece, end] : {std::pair{&a, &endA}, {&b, &endB}}) {
            rows.add({squashed(length(end->vx, end->vy) / size, 0.1F), squashed(end->jitter / size, 0.05F),
                      std::clamp(end->margin / size, 0.0F, 1.0F), 2 * piece->confidence - 1,
                      float(std::min(piece->span.count(), 10)) / 10});
        }
        rows.endRow();
    }
    return rows;
}

std::vector<PiecePair> reidentify(std::vector<Piece>& pieces, const Network& sameEntity) {
    std::vector<PiecePair> pairs = candidatePairs(pieces);
    const std::vector<float> logOdds = sameEntity.logOdds(pairFeatures(pieces, pairs));
    std::vector<double> odds(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Piece& a = pieces[pairs[i].earlier];
        const Piece& b = pieces[pairs[i].later];
        odds[i] = std::exp(std::min(20.0F, logOdds[i] + alikeLogOdds(a, b) + (meetAtCut(a, b) ? 10.0F : 0.0F)));
    }
    compete(pairs, odds, pieces.size());
    std::ranges::stable_sort(pairs, std::greater(), &PiecePair::probability);
    std::vector<PiecePair> links;
    std::vector<bool> hasNext(pieces.size());
    std::vector<bool> hasPrevious(pieces.size());
    for (const PiecePair& pair : pairs) {
        pieces[pair.earlier].continued = std::min(1.0F, pieces[pair.earlier].continued + pair.probability);
        pieces[pair.later].resumed = std::min(1.0F, pieces[pair.later].resumed + pair.probability);
        if (pair.probability >= weakestLink && !hasNext[pair.earlier] && !hasPrevious[pair.later]) {
            hasNext[pair.earlier] = hasPrevious[pair.later] = true;
            links.push_back(pair);
        }
    }
    return links;
}

} // namespace stakeout

#include "index/summary.h"

#include <span>

namespace stakeout {
namespace {

constexpr Cost evenOdds = costPerNat * 693 / 1000;

std::span<const Run> runsOfBlock(const Shape& shape, int block) {
    return std::span(shape.runs)
        .subspan(shape.blockStarts[block], shape.blockStarts[block + 1] - shape.blockStarts[block]);
}

using Ranking = std::array<Cost, TermSummary::depth>;

void rank(Ranking& ranking, Cost cost) {
    for (Cost& place : ranking) {
        if (cost < place) {
            std::swap(cost, place);
        }
    }
}

/// `column` may be null, for a term that every sample meets.
TermSummary summariseTerm(const Shape& shape, const Code* column, std::optional<int> kind) {
    TermSummary summary;
    for (int block = 0; block < blocksPerStretch; ++block) {
        std::array<Ranking, blockTicks> byTick;
        byTick.fill({impossible, impossible, impossible, impossible});
        for (const Run& run : runsOfBlock(shape, block)) {
            const Cost classCost = kind ? costOfCode[run.kindCodes[*kind]] : 0;
            if (classCost == impossible || (column != nullptr && bestCode(column, run) == 0)) {
                continue;
            }
            for (Tick tick = run.span.first; tick <= run.span.last; ++tick) {
                const Cost cost = classCost + (column != nullptr ? costOfCode[column[run.sampleAt(tick)]] : 0);
                summary.likely += cost <= evenOdds ? 1 : 0;
                if (cost < byTick[tick % blockTicks].back()) {
                    rank(byTick[tick % blockTicks], cost);
                }
            }
        }
        for (const Ranking& ranking : byTick) {
            for (int place = 0; place < TermSummary::depth && ranking[place] < impossible; ++place) {
                summary.best[place].lowerTo(ranking[place]);
            }
        }
    }
    return summary;
}

void summarisePair(Summary& summary, const std::vector<Body>& bodies, const Run& a, const Run& b,
                   const Nearness& nearness) {
    const TickSpan shared = a.span.within(b.span);
    if (shared.isEmpty()) {
        return;
    }
    ++summary.pairs;
    if (leastNearCost(a, b, nearness) == impossible) {
        return;
    }
    const auto costAt = [&](Tick tick) {
        return nearCost(bodies[a.sampleAt(tick)], a.kind, bodies[b.sampleAt(tick)], b.kind, nearness);
    };
    Cost least = costAt(shared.first);
    summary.nearPairs += least <= evenOdds ? 1 : 0;
    for (Tick tick = shared.first + 1; tick <= shared.last && a.step + b.step > 0; ++tick) {
        least = std::min(least, costAt(tick));
    }
    for (int first = 0; first < kindCount; ++first) {
        for (int second = 0; second < kindCount; ++second) {
            const Cost cost = least + costOfCode[a.kindCodes[first]] + costOfCode[b.kindCodes[second]];
            summary.nearest[first][second].lowerTo(cost);
            summary.nearest[second][first].lowerTo(cost);
        }
    }
}

} // namespace

Summary summarise(const StretchContents& contents, const Nearness& nearness) {
    const Shape& shape = contents.shape;
    Summary summary;
    for (int kind = 0; kind < kindCount; ++kind) {
        summary.terms[kind][Summary::classAlone] = summariseTerm(shape, nullptr, kind);
        for (int attribute = 0; attribute < attributeCount; ++attribute) {
            if (!contents.columns[attribute].empty()) {
                summary.terms[kind][attribute] = summariseTerm(shape, contents.columns[attribute].data(), kind);
            }
        }
        for (const Run& run : shape.runs) {
            if (run.kindCodes[kind] > 0) {
                summary.longestStay[kind] = std::max(summary.longestStay[kind], run.ticksLeft);
            }
        }
    }
    for (int block = 0; block < blocksPerStretch; ++block) {
        const std::span runs = runsOfBlock(shape, block);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            for (const Run& other : runs.first(i)) {
                summarisePair(summary, contents.bodies, runs[i], other, nearness);
            }
        }
    }
    return summary;
}

TermSummary summarise(const Shape& shape, const std::vector<Code>& column) {
    return column.empty() ? TermSummary() : summariseTerm(shape, column.data(), std::nullopt);
}

} // namespace stakeout

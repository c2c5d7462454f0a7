#include "index/summary.h"

#include <span>

namespace stakeout::index {
namespace {

/// The cost of a probability of a half: ln 2 nats.
constexpr Cost evenOdds = costPerNat * 693 / 1000;

std::span<const Run> runsOfBlock(const ChunkLayout& layout, int block) {
    return std::span(layout.runs)
        .subspan(layout.blockStarts[block], layout.blockStarts[block + 1] - layout.blockStarts[block]);
}

using BestCosts = std::array<Cost, TermSummary::depth>;

/// Insertion into a short sorted array, whose highest cost drops out.
void insertCost(BestCosts& bestCosts, Cost cost) {
    for (Cost& place : bestCosts) {
        if (cost < place) {
            std::swap(cost, place);
        }
    }
}

/// `column` may be null, for a term that every sample meets.
TermSummary summariseTerm(const ChunkLayout& layout, const ProbabilityCode* column, std::optional<int> kind) {
    TermSummary summary;
    for (int block = 0; block < blocksPerChunk; ++block) {
        std::array<BestCosts, blockTicks> byTick;
        byTick.fill({impossible, impossible, impossible, impossible});
        for (const Run& run : runsOfBlock(layout, block)) {
            const Cost classCost = kind ? costOfCode[run.kindCodes[*kind]] : 0;
            if (classCost == impossible || (column != nullptr && bestCode(column, run) == 0)) {
                continue;
            }
            for (Tick tick = run.span.first; tick <= run.span.last; ++tick) {
                const Cost cost = classCost + (column != nullptr ? costOfCode[column[run.sampleAt(tick)]] : 0);
                summary.likely += cost <= evenOdds ? 1 : 0;
                if (cost < byTick[tick % blockTicks].back()) {
                    insertCost(byTick[tick % blockTicks], cost);
                }
            }
        }
        for (const BestCosts& bestCosts : byTick) {
            for (int place = 0; place < TermSummary::depth && bestCosts[place] < impossible; ++place) {
                summary.best[place].lowerTo(bestCosts[place]);
            }
        }
    }
    return summary;
}

void summarisePair(Summary& summary, const std::vector<BodyBox>& bodies, const Run& a, const Run& b,
                   const vocabulary::Nearness& nearness) {
    const TickSpan shared = a.span.within(b.span);
    if (shared.isEmpty()) {
        return;
    }
    ++summary.pairs;
    if (minNearCost(a, b, nearness) == impossible) {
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

Summary summarise(const ChunkContents& contents, const vocabulary::Nearness& nearness) {
    const ChunkLayout& layout = contents.layout;
    Summary summary;
    for (int kind = 0; kind < kindCount; ++kind) {
        summary.terms[kind][Summary::classAlone] = summariseTerm(layout, nullptr, kind);
        for (int attribute = 0; attribute < vocabulary::attributeCount; ++attribute) {
            if (!contents.columns[attribute].empty()) {
                summary.terms[kind][attribute] = summariseTerm(layout, contents.columns[attribute].data(), kind);
            }
        }
        for (const Run& run : layout.runs) {
            if (run.kindCodes[kind] > 0) {
                summary.longestStay[kind] = std::max(summary.longestStay[kind], run.ticksLeft);
            }
        }
    }
    for (int block = 0; block < blocksPerChunk; ++block) {
        const std::span runs = runsOfBlock(layout, block);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            for (const Run& other : runs.first(i)) {
                summarisePair(summary, contents.bodies, runs[i], other, nearness);
            }
        }
    }
    return summary;
}

TermSummary summarise(const ChunkLayout& layout, const std::vector<ProbabilityCode>& column) {
    return column.empty() ? TermSummary() : summariseTerm(layout, column.data(), std::nullopt);
}

} // namespace stakeout::index

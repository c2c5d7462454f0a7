#include "index/summary.h"

namespace stakeout::index {
namespace {

/// The cost of a probability of a half: ln 2 nats.
constexpr Cost evenOdds = costPerNat * 693 / 1000;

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
        for (const Run& run : layout.runsOfBlock(block)) {
            const Cost classCost = kind ? costOfCode[run.kindCodes[*kind]] : 0;
            const ProbabilityCode code = column != nullptr ? bestCode(column, run) : certain;
            if (classCost == impossible || code == 0) {
                continue;
            }
            summary.alone.lowerTo(costOfCode[code]);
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

RelationSummary summariseRelation(const ChunkLayout& layout, const Contacts& contacts) {
    RelationSummary summary{.hasContacts = 1};
    for (std::ptrdiff_t run = 0; run < std::ssize(layout.runs); ++run) {
        for (const Contact& contact : contacts.of(run)) {
            for (int kinds = 0; kinds < kindCount * kindCount; ++kinds) {
                const int from = kinds / kindCount;
                const int to = kinds % kindCount;
                const Cost classes = costOfCode[layout.runs[run].kindCodes[from]] +
                                     costOfCode[layout.runs[run + contact.offset].kindCodes[to]];
                if (classes < impossible) {
                    summary.best[from][to].withClasses.lowerTo(classes + contact.outgoing.cost());
                    summary.best[from][to].alone.lowerTo(contact.outgoing.cost());
                }
            }
        }
    }
    return summary;
}

void countPairs(Summary& summary, const ChunkLayout& layout, const Contacts& near) {
    for (int block = 0; block < blocksPerChunk; ++block) {
        const std::size_t runs = layout.runsOfBlock(block).size();
        summary.pairs += std::uint32_t(runs * (runs - 1) / 2);
    }
    summary.nearPairs = std::uint32_t(std::ranges::count_if(near.entries, [](const Contact& contact) {
        return contact.offset > 0 && contact.outgoing.cost() <= evenOdds;
    }));
}

} // namespace

Summary summarise(const ChunkContents& contents, const ContactsByRelation& contacts) {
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
    for (int relation = 0; relation < vocabulary::relationCount; ++relation) {
        if (const std::optional<Contacts>& found = contacts[relation]) {
            summary.relations[relation] = summariseRelation(layout, *found);
        }
    }
    if (const std::optional<Contacts>& near = contacts[int(vocabulary::Relation::Near)]) {
        countPairs(summary, layout, *near);
    }
    return summary;
}

TermSummary summarise(const ChunkLayout& layout, const std::vector<ProbabilityCode>& column) {
    return column.empty() ? TermSummary() : summariseTerm(layout, column.data(), std::nullopt);
}

} // namespace stakeout::index

#include "search/bounds.h"

#include "search/duration.h"
#include "search/zones.h"

namespace stakeout {
namespace {

/// A built-in attribute's summary includes the kind's probability. A name's does not.
const TermSummary& summaryOf(const StretchEntry& entry, Kind kind, ColumnId term) {
    static const TermSummary nothing;
    if (term < attributeCount) {
        return entry.summary.terms[int(kind)][term];
    }
    const auto named = std::ranges::find(entry.named, term, [](const auto& pair) { return pair.first; });
    return named != entry.named.end() ? named->second : nothing;
}

} // namespace

StretchBounds::StretchBounds(const Pattern& pattern, const Catalogue& catalogue)
    : m_pattern(pattern), m_catalogue(catalogue) {
    findCrowds();
}

void StretchBounds::findCrowds() {
    const auto asksFor = [&](int node, ColumnId term) {
        return std::ranges::any_of(m_pattern.nodes[node].attributes,
                                   [&](const AttributeTest& test) { return test.anyOf == std::vector{term}; });
    };
    for (ColumnId term = 0; term <= Summary::classAlone; ++term) {
        std::vector<Crowd> crowds;
        for (int node = 0; node < m_pattern.size(); ++node) {
            const ClassTest& ofClass = m_pattern.nodes[node].ofClass;
            if (ofClass.isNarrow || (term != Summary::classAlone && !asksFor(node, term))) {
                continue;
            }
            const auto joined = std::ranges::find_if(crowds, [&](const Crowd& crowd) {
                return std::ranges::all_of(crowd.nodes, [&](int other) {
                    const Link& link = m_pattern.link(node, other);
                    return m_pattern.nodes[other].ofClass.kind == ofClass.kind && link.delays == TickSpan{0, 0} &&
                           link.identity == Identity::Different;
                });
            });
            (joined != crowds.end() ? *joined : crowds.emplace_back(Crowd{{}, term})).nodes.push_back(node);
        }
        std::ranges::copy_if(crowds, std::back_inserter(m_crowds),
                             [](const Crowd& crowd) { return crowd.nodes.size() > 1; });
    }
}

template <typename CostIn>
Cost StretchBounds::leastInReach(int node, int stretch, const CostIn& costIn) const {
    const StretchEntry& own = m_catalogue.stretches[stretch];
    const TickSpan delays = m_pattern.link(m_pattern.subject, node).delays;
    if (delays == TickSpan{0, 0}) {
        return costIn(own);
    }
    const StretchRange reach =
        m_catalogue.stretchesOver(own.recording, {own.span.first + delays.first, own.span.last + delays.last});
    Cost least = impossible;
    for (int position = reach.first; position < reach.end; ++position) {
        least = std::min(least, costIn(m_catalogue.stretches[position]));
    }
    return least;
}

Cost StretchBounds::ownCost(const NodeTest& node, const StretchEntry& entry) const {
    const Kind kind = node.ofClass.kind;
    const auto best = [&](ColumnId term) { return summaryOf(entry, kind, term).best.front().cost(); };
    if (node.ofClass.isNarrow && !node.ofClass.column) {
        return impossible;
    }
    const Cost ofClass = node.ofClass.isNarrow
                             ? best(*node.ofClass.column)
                             : entry.summary.terms[int(kind)][Summary::classAlone].best.front().cost();
    Cost least = ofClass;
    for (const AttributeTest& attribute : node.attributes) {
        Cost either = impossible;
        for (const ColumnId column : attribute.anyOf) {
            const bool isBuiltIn = column < attributeCount;
            either = std::min(either, isBuiltIn ? (node.ofClass.isNarrow ? ofClass : best(column))
                                                : plus(ofClass, best(column)));
        }
        least = std::max(least, either);
    }
    if (std::ranges::any_of(node.zones,
                            [&](const ZoneCheck& check) { return zoneFor(check, m_catalogue, entry) == nullptr; })) {
        return impossible;
    }
    return least;
}

Cost StretchBounds::ofNode(int node, int stretch) const {
    return leastInReach(node, stretch,
                        [&](const StretchEntry& entry) { return ownCost(m_pattern.nodes[node], entry); });
}

Cost StretchBounds::ofStretch(int stretch) const {
    std::array<Cost, maxQueryNodes> own{};
    Cost total = 0;
    Cost durations = 0;
    for (int node = 0; node < m_pattern.size() && total < impossible; ++node) {
        own[node] = ofNode(node, stretch);
        total = plus(total, own[node]);
        if (const NodeTest& test = m_pattern.nodes[node]; test.duration > 0 && !test.ofClass.isNarrow) {
            durations =
                plus(durations, leastInReach(node, stretch, [&](const StretchEntry& entry) {
                         return leastDurationCost(test.duration, entry.summary.longestStay[int(test.ofClass.kind)]);
                     }));
        }
    }
    if (total == impossible) {
        return impossible;
    }
    // Each of the following bounds some of the nodes together. They may share nodes, so only the best one counts.
    Cost extra = 0;
    const auto improve = [&](Cost together, Cost apart) {
        extra = std::max(extra, together == impossible ? impossible : together - apart);
    };
    for (const Crowd& crowd : m_crowds) {
        const Kind kind = m_pattern.nodes[crowd.nodes.front()].ofClass.kind;
        Cost apart = 0;
        for (const int node : crowd.nodes) {
            apart += own[node];
        }
        improve(leastInReach(crowd.nodes.front(), stretch,
                             [&](const StretchEntry& entry) {
                                 Cost sum = 0;
                                 for (int place = 0; place < int(crowd.nodes.size()); ++place) {
                                     sum = plus(sum, entry.summary.terms[int(kind)][crowd.term]
                                                         .best[std::min(place, TermSummary::depth - 1)]
                                                         .cost());
                                 }
                                 return sum;
                             }),
                apart);
    }
    for (const EdgeTest& edge : m_pattern.edges) {
        const ClassTest& from = m_pattern.nodes[edge.from].ofClass;
        const ClassTest& to = m_pattern.nodes[edge.to].ofClass;
        if (edge.near && !edge.later && !from.isNarrow && !to.isNarrow &&
            m_pattern.link(edge.from, edge.to).identity == Identity::Different) {
            improve(leastInReach(edge.from, stretch,
                                 [&](const StretchEntry& entry) {
                                     return entry.summary.nearest[int(from.kind)][int(to.kind)].cost();
                                 }),
                    own[edge.from] + own[edge.to]);
        }
    }
    return plus(plus(total, extra), durations);
}

} // namespace stakeout

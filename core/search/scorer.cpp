#include "search/scorer.h"

#include "search/motion_relations.h"
#include "search/zones.h"

#include <numeric>

namespace stakeout {
namespace {

Code classCode(const ClassTest& test, const Spot& spot) {
    if (test.isNarrow) {
        return test.column ? spot.code(*test.column) : 0;
    }
    return spot.run->kindCodes[int(test.kind)];
}

Cost looksCost(const std::vector<float>& wanted, const Spot& spot) {
    const std::vector<float>& look = spot.stretch->sourceOf(*spot.run).appearance;
    if (look.size() != wanted.size()) {
        return impossible;
    }
    return costOf(sigmoid(25 * (std::inner_product(look.begin(), look.end(), wanted.begin(), 0.0F) - 0.82F)));
}

Cost costOfComplement(Cost cost) {
    return cost == impossible ? 0 : costOf(1 - probabilityOf(cost));
}

} // namespace

Cost Scorer::absenceCost(const ClassTest& absent, const Spot& spot) const {
    Cost likeliest = impossible;
    for (const Run& run : spot.stretch->runsAround({spot.tick, spot.tick})) {
        if (run.strand != spot.run->strand && run.span.contains(spot.tick)) {
            const Spot other{spot.stretch, &run, spot.tick};
            if (const Cost classCost = costOfCode[classCode(absent, other)]; classCost < likeliest) {
                likeliest = std::min(likeliest, classCost + nearCost(spot.body(), spot.run->kind, other.body(),
                                                                     run.kind, m_pattern.nearness));
            }
        }
    }
    return costOfComplement(likeliest);
}

bool Scorer::addConditions(const NodeTest& node, const Spot& spot, bool lastingOnly, Tally& tally) const {
    for (const AttributeTest& attribute : node.attributes) {
        Code best = 0;
        for (const ColumnId column : attribute.anyOf) {
            best = std::max(best, spot.code(column));
        }
        if ((!lastingOnly || !attribute.momentary) && !tally.add(attribute.term, costOfCode[best])) {
            return false;
        }
    }
    for (const ZoneCheck& zone : node.zones) {
        if ((!lastingOnly || zone.test == ZoneTest::In) &&
            !tally.add(zone.term, costOf(zoneProbability(m_reader, zone, spot)))) {
            return false;
        }
    }
    return std::ranges::all_of(
        node.without, [&](const ClassTest& absent) { return tally.add(absent.term, absenceCost(absent, spot)); });
}

bool Scorer::addNode(int node, const Spot& spot, Tally& tally) const {
    const NodeTest& test = m_pattern.nodes[node];
    return tally.add(test.ofClass.term, costOfCode[classCode(test.ofClass, spot)]) &&
           addConditions(test, spot, false, tally) &&
           (test.looksLike.empty() || tally.add(test.looksTerm, looksCost(test.looksLike, spot)));
}

bool Scorer::addNodeDuration(int node, const Spot& spot, Tally& tally) const {
    const NodeTest& test = m_pattern.nodes[node];
    const auto costAt = [&](Tick offset) {
        const std::optional<Spot> then = m_reader.along(spot, spot.tick + offset);
        Tally conditions;
        return then && addConditions(test, *then, true, conditions) ? conditions.total : impossible;
    };
    return test.duration == 0 ||
           tally.add(test.durationTerm,
                     m_durations.recall(&test, spot, spot, [&] { return durationCost(test.duration, costAt); }));
}

bool Scorer::addIdentity(int a, const Spot& spotA, int b, const Spot& spotB, Tally& tally) const {
    const Link& link = m_pattern.link(a, b);
    if (link.identity == Identity::Implied) {
        return true;
    }
    const Cost same = m_reader.identityCost(spotA, spotB);
    if (link.identity == Identity::Same) {
        return tally.add(link.identityTerm, same);
    }
    // Two things that are plainly different would only crowd the list of factors.
    return same == impossible || tally.add(link.identityTerm, costOfComplement(same));
}

bool Scorer::addSpatial(const EdgeTest& edge, const Spot& from, const Spot& to, Tally& tally) const {
    if (edge.near || edge.notNear) {
        const float logOdds = m_pattern.nearness.logOdds(from.body(), from.run->kind, to.body(), to.run->kind);
        if ((edge.near && !tally.add(*edge.near, costOfCode[codeOfLogOdds(logOdds)])) ||
            (edge.notNear && !tally.add(*edge.notNear, costOfCode[codeOfLogOdds(-logOdds)]))) {
            return false;
        }
    }
    return (!edge.carries || tally.add(*edge.carries, costOf(carriesProbability(m_reader, from, to)))) &&
           (!edge.follows || tally.add(*edge.follows, costOf(followsProbability(m_reader, from, to))));
}

bool Scorer::addEdge(const EdgeTest& edge, const Spot& from, const Spot& to, Tally& tally, Durations durations) const {
    const Tick delay = to.tick - from.tick;
    if (!edge.delays.contains(delay)) {
        tally.total = impossible;
        return false;
    }
    if ((edge.later && !tally.add(*edge.later, edge.delayCosts[delay - edge.delays.first])) ||
        !addSpatial(edge, from, to, tally)) {
        return false;
    }
    const auto costAt = [&](Tick offset) {
        const std::optional<Spot> fromThen = m_reader.along(from, from.tick + offset);
        const std::optional<Spot> toThen = fromThen ? m_reader.along(to, to.tick + offset) : std::nullopt;
        Tally relations;
        return toThen && addSpatial(edge, *fromThen, *toThen, relations) ? relations.total : impossible;
    };
    return edge.duration == 0 || durations == Durations::LeftOut ||
           tally.add(edge.durationTerm,
                     m_durations.recall(&edge, from, to, [&] { return durationCost(edge.duration, costAt); }));
}

bool Scorer::addRelations(int a, const Spot& spotA, int b, const Spot& spotB, Tally& tally, Durations durations) const {
    return std::ranges::all_of(m_pattern.link(a, b).edges, [&](int position) {
        const EdgeTest& edge = m_pattern.edges[position];
        return edge.from == a ? addEdge(edge, spotA, spotB, tally, durations)
                              : addEdge(edge, spotB, spotA, tally, durations);
    });
}

bool Scorer::addAll(const Grounding& grounding, Tally& tally) const {
    for (int node = 0; node < m_pattern.size(); ++node) {
        if (!addNode(node, grounding[node], tally) || !addNodeDuration(node, grounding[node], tally)) {
            return false;
        }
    }
    for (int a = 0; a < m_pattern.size(); ++a) {
        for (int b = a + 1; b < m_pattern.size(); ++b) {
            if (!addIdentity(a, grounding[a], b, grounding[b], tally) ||
                !addRelations(a, grounding[a], b, grounding[b], tally)) {
                return false;
            }
        }
    }
    return true;
}

bool Scorer::addInstant(const Grounding& grounding, Tally& tally) const {
    for (int node = 0; node < m_pattern.size(); ++node) {
        if (!addNode(node, grounding[node], tally)) {
            return false;
        }
    }
    return std::ranges::all_of(m_pattern.edges, [&](const EdgeTest& edge) {
        return addSpatial(edge, grounding[edge.from], grounding[edge.to], tally);
    });
}

Cost Scorer::leastNodeCost(int node, const Spot& inRun) const {
    const NodeTest& test = m_pattern.nodes[node];
    const Run& run = *inRun.run;
    Tally tally;
    if (!tally.add(test.ofClass.term, costOfCode[classCode(test.ofClass, inRun)])) {
        return impossible;
    }
    for (const AttributeTest& attribute : test.attributes) {
        Code best = 0;
        for (const ColumnId id : attribute.anyOf) {
            if (const Code* column = inRun.stretch->column(id)) {
                best = std::max(best, bestCode(column, run));
            }
        }
        if (!tally.add(attribute.term, costOfCode[best])) {
            return impossible;
        }
    }
    return tally.total;
}

Cost Scorer::leastRelationsCost(int a, const Run& runA, int b, const Run& runB) const {
    Tally tally;
    for (const int position : m_pattern.link(a, b).edges) {
        const EdgeTest& edge = m_pattern.edges[position];
        if (edge.near) {
            tally.add(*edge.near, leastNearCost(runA, runB, m_pattern.nearness));
        }
        if (edge.follows || edge.carries) {
            const float gap =
                gapBetween(runA.hull, runB.hull) / sharedSize(runA.largestSize, runA.kind, runB.largestSize, runB.kind);
            const float reach = edge.carries ? carryingReach : followingReach;
            tally.add(edge.carries ? *edge.carries : *edge.follows, gap > 1.01F * reach ? impossible : 0);
        }
    }
    return tally.total;
}

} // namespace stakeout

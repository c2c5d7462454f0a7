#include "search/roster_bounds.h"

#include "search/class_payers.h"
#include "search/duration.h"
#include "search/node_pair.h"

namespace stakeout::search {
namespace {

// With more work than this, reading the chunk would be as quick.
constexpr int maxChunksInReach = 6;
constexpr int maxRosterSteps = 100;

/// `gap` is by how many chunks `b` comes after `a`.
bool mayBeOneEntity(const index::RosterEntry& a, const index::RosterEntry& b, std::ptrdiff_t gap) {
    return (a.tracklets & b.tracklets) != 0 || (gap > 1 && a.goesOn != 0 && b.goesBack != 0) ||
           (gap < -1 && b.goesOn != 0 && a.goesBack != 0);
}

/// Of two instants of one slice being different entities.
Cost costOfDiffering(const index::RosterEntry& entry) {
    // Identity below the floor counts as none.
    static const Cost belowFloor = costOf(1 - probabilityFloor) + 1;
    return entry.identityCost == 0 ? impossible : excessOver(belowFloor, costOfComplement(entry.identityCost));
}

} // namespace

RosterBounds::RosterBounds(const CompiledQuery& compiled, const SearchPlan& plan, const index::Catalogue& catalogue)
    : m_compiled(compiled), m_plan(plan), m_catalogue(catalogue), m_classPayers(classPayersOf(compiled)),
      m_nodes(compiled.size()) {}

Cost RosterBounds::ownCost(int node, const Member& member) const {
    const CompiledNode& test = m_compiled.nodes[node];
    Cost cost = test.ofClass.isNarrow ? 0 : costOfCode[member.entry->kindCodes[int(test.ofClass.kind)]];
    if (cost == impossible) {
        return impossible;
    }
    cost = (m_classPayers & only(node)) != 0 ? cost : 0;
    for (const CompiledAttribute& attribute : test.attributes) {
        ProbabilityCode best = 0;
        for (const index::ColumnId column : attribute.anyOf) {
            best = std::max(best, column < vocabulary::attributeCount ? member.entry->attributes[column] : certain);
        }
        cost = plus(cost, costOfCode[best]);
    }
    return cost < impossible && test.duration > 0
               ? plus(cost, durationLowerBound(test.duration, member.entry->longestStay, member.isAtEnd))
               : cost;
}

bool RosterBounds::listMembers(int node, const index::ChunkEntry& subjects) {
    const TickSpan reach = windowOfSecond(m_compiled.between(m_compiled.subject, node), subjects.span);
    const index::ChunkRange range = m_catalogue.chunksOver(subjects.recording, reach);
    if (range.end - range.first > maxChunksInReach) {
        return false;
    }
    const Tick recordingEnd = m_catalogue.spanOf(subjects.recording).last;
    std::vector<Member>& members = m_nodes[node].members;
    members.clear();
    for (const index::ChunkEntry& chunk : std::span(m_catalogue.chunks).subspan(range.first, range.end - range.first)) {
        if (!chunk.roster) {
            return false;
        }
        for (std::uint32_t slice = 0; const index::RosterEntry& entry : chunk.roster->entries) {
            const TickSpan span = entry.span.shifted(chunk.span.first);
            Member member{&chunk, &entry, slice++, span.within(reach), span.last + recordingEndSlack >= recordingEnd};
            member.own = member.span.isEmpty() ? impossible : ownCost(node, member);
            if (member.own < m_best) {
                members.push_back(member);
            }
        }
    }
    std::ranges::sort(members, {}, &Member::own);
    return true;
}

Cost RosterBounds::edgeCost(const CompiledEdge& edge, const Member& from, const Member& to) const {
    const std::vector<index::RosterContact>& contacts = from.chunk->roster->contacts;
    Tick stay = std::min(from.entry->longestStay, to.entry->longestStay);
    Cost cost = 0;
    for (const CompiledRelation& relation : edge.spatial) {
        if (from.chunk->summary.relations[int(relation.spec->relation)].hasContacts != 0) {
            const std::uint32_t key = index::RosterContact::keyOf(relation.spec->relation, from.slice, to.slice);
            const auto contact = std::ranges::lower_bound(contacts, key, {}, &index::RosterContact::key);
            if (contact == contacts.end() || contact->key != key) {
                return impossible;
            }
            cost += contact->bound.cost();
            stay = std::min<Tick>(stay, contact->ticks);
        }
    }
    return plus(cost, durationLowerBound(edge.duration, stay, from.isAtEnd && to.isAtEnd));
}

Cost RosterBounds::pairCost(int a, const Member& memberA, int b, const Member& memberB) const {
    const NodePair& nodePair = m_compiled.between(a, b);
    if (windowOfSecond(nodePair, memberA.span).within(memberB.span).isEmpty()) {
        return impossible;
    }
    const Tick leastDelay = std::abs(nodePair.delays.nearest(0));
    if (memberA.entry == memberB.entry && nodePair.maxGap <= m_compiled.maxNearGap &&
        leastDelay > memberA.entry->longestLinger) {
        return impossible;
    }
    if (nodePair.identity != Identity::Different) {
        const bool mayBeSame = mayBeOneEntity(*memberA.entry, *memberB.entry, memberB.chunk - memberA.chunk);
        return mayBeSame || nodePair.identity == Identity::Implied ? 0 : impossible;
    }
    if (!isPairAtOneInstant(nodePair)) {
        return memberA.entry == memberB.entry ? costOfDiffering(*memberA.entry) : 0;
    }
    Cost cost = memberA.entry == memberB.entry ? impossible : 0;
    for (const int position : nodePair.edges) {
        const CompiledEdge& edge = m_compiled.edges[position];
        cost = plus(cost, edge.from == a ? edgeCost(edge, memberA, memberB) : edgeCost(edge, memberB, memberA));
    }
    return cost;
}

Cost RosterBounds::subtreeCost(int node, int member) {
    Member& known = m_nodes[node].members[member];
    if (known.subtree == unknown) {
        known.subtree = known.own;
        for (const int child : m_plan.steps[node].children) {
            known.subtree = known.subtree < impossible ? plus(known.subtree, bestOfChild(child, member)) : impossible;
        }
    }
    return known.subtree;
}

Cost RosterBounds::bestOfChild(int child, int parentMember) {
    const int parent = m_plan.steps[child].parent;
    const std::vector<Member>& members = m_nodes[child].members;
    Cost best = impossible;
    for (int member = 0; member < std::ssize(members) && members[member].own < best; ++member) {
        const Cost edge = pairCost(parent, m_nodes[parent].members[parentMember], child, members[member]);
        if (edge + members[member].own < best) {
            best = std::min(best, edge + subtreeCost(child, member));
        }
    }
    m_nodes[child].bestByParent[parentMember] = best;
    return best;
}

Cost RosterBounds::boundWith(int depth, int member, Cost bound) {
    const int node = m_plan.order[depth];
    const NodeState& state = m_nodes[node];
    if (const int parent = m_plan.steps[node].parent; parent >= 0) {
        bound -= state.bestByParent[m_nodes[parent].chosen];
    }
    for (int before = depth - 1; before >= 0 && bound + state.members[member].own < m_best; --before) {
        const int other = m_plan.order[before];
        bound =
            plus(bound, pairCost(other, m_nodes[other].members[m_nodes[other].chosen], node, state.members[member]));
    }
    return bound + state.members[member].own < m_best ? plus(bound, subtreeCost(node, member)) : impossible;
}

void RosterBounds::descend(int depth, Cost bound) {
    if (depth == m_compiled.size() || m_stepsLeft-- <= 0) {
        m_best = bound;
        return;
    }
    NodeState& state = m_nodes[m_plan.order[depth]];
    state.choices.clear();
    for (int member = 0; member < std::ssize(state.members); ++member) {
        if (const Cost with = boundWith(depth, member, bound); with < m_best) {
            state.choices.emplace_back(with, member);
        }
    }
    std::ranges::sort(state.choices);
    for (const auto& [with, member] : state.choices) {
        if (with < m_best) {
            state.chosen = member;
            descend(depth + 1, with);
        }
    }
}

Cost RosterBounds::ofChunk(int chunk, Cost ceiling) {
    m_best = ceiling;
    for (const int node : m_plan.order) {
        if (!listMembers(node, m_catalogue.chunks[chunk])) {
            return 0;
        }
        if (m_nodes[node].members.empty()) {
            return ceiling;
        }
        if (const int parent = m_plan.steps[node].parent; parent >= 0) {
            m_nodes[node].bestByParent.resize(m_nodes[parent].members.size());
        }
    }
    m_stepsLeft = maxRosterSteps;
    descend(0, 0);
    return m_best;
}

} // namespace stakeout::search

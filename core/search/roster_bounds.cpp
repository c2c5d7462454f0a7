#include "search/roster_bounds.h"

#include "search/class_payers.h"
#include "search/duration.h"
#include "search/node_pair.h"

#include <ranges>

namespace stakeout::search {
namespace {

// With more work than this, reading the chunk would be as quick.
constexpr int maxChunksInReach = 6;
constexpr int maxRosterSteps = 100;
constexpr int maxStepsForASlice = 10;

/// Of two instants of one slice being different entities.
Cost costOfDiffering(const index::RosterEntry& entry) {
    // Identity below the floor counts as none.
    static const Cost belowFloor = costOf(1 - probabilityFloor) + 1;
    return entry.identityCost == 0 ? impossible : excessOver(belowFloor, costOfComplement(entry.identityCost));
}

/// Of all the `same entity` edges between two instants of one slice that are at least `delay` apart.
Cost costOfLasting(const index::RosterEntry& entry, Tick delay) {
    const auto longer = std::ranges::upper_bound(index::rosterDelays, delay) - index::rosterDelays.begin();
    return longer > 0 ? entry.identityOver[longer - 1].cost() : 0;
}

std::vector<int> otherEndsOf(const CompiledQuery& compiled) {
    const auto nodes = std::views::iota(0, compiled.size());
    const auto areEnds = [&](int first, int last) {
        return compiled.between(first, last).identity != Identity::Different &&
               compiled.between(first, last).delays.first > 0 && std::ranges::all_of(nodes, [&](int node) {
                   return compiled.between(first, node).identity == Identity::Different ||
                          std::min(compiled.between(first, node).delays.first,
                                   compiled.between(node, last).delays.first) >= 0;
               });
    };
    std::vector<int> otherEnds(compiled.size(), -1);
    for (const int first : nodes) {
        for (const int last : nodes) {
            // Nodes at one instant may both be an end, but an entity is charged only once.
            const auto isCharged = [&](int node) {
                return otherEnds[node] >= 0 && compiled.between(first, node).identity != Identity::Different;
            };
            if (areEnds(first, last) && std::ranges::none_of(nodes, isCharged)) {
                otherEnds[first] = last;
                otherEnds[last] = first;
            }
        }
    }
    return otherEnds;
}

} // namespace

RosterBounds::RosterBounds(const CompiledQuery& compiled, const SearchPlan& plan, const index::Catalogue& catalogue)
    : m_compiled(compiled), m_plan(plan), m_catalogue(catalogue), m_classPayers(classPayersOf(compiled)),
      m_otherEnds(otherEndsOf(compiled)), m_nodes(compiled.size()) {}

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
            const std::uint32_t position = slice++;
            if (span.within(reach).isEmpty()) {
                continue;
            }
            Member member{&chunk,
                          &entry,
                          position,
                          entry.tracklets,
                          span.within(reach),
                          span.last + recordingEndSlack >= recordingEnd};
            member.own = ownCost(node, member);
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
    const bool mayMeetAgain = from.entry->goesOn != 0 && to.entry->goesOn != 0;
    return plus(cost, std::max(durationLowerBound(edge.duration, stay, from.isAtEnd && to.isAtEnd),
                               mayMeetAgain ? 0 : costOfNeverBetterThan(cost, edge.duration)));
}

bool RosterBounds::areUnrelated(const NodePair& nodePair, const Member& a, const Member& b) {
    // Chunks further apart may be linked by the tracklets between them.
    const bool areStrangers =
        (a.tracklets & b.tracklets) == 0 && a.entry != b.entry && std::abs(a.chunk - b.chunk) <= 1;
    return (nodePair.identity == Identity::Same && areStrangers) ||
           windowOfSecond(nodePair, a.span).within(b.span).isEmpty();
}

bool RosterBounds::mayBeOneEntity(const Member& a, const Member& b) {
    const Member& earlier = a.chunk < b.chunk ? a : b;
    const Member& later = a.chunk < b.chunk ? b : a;
    const bool mayShareTracklet = (a.entry->tracklets & b.entry->tracklets) != 0;
    if (a.chunk == b.chunk) {
        return a.entry == b.entry ||
               (mayShareTracklet && a.entry->hasRecurringTracklet != 0 && b.entry->hasRecurringTracklet != 0);
    }
    // A tracklet has one video, and reaches the next only as the filled gap of a slice that goes on there.
    if (later.entry->goesBack == 0) {
        return mayShareTracklet && a.chunk->video == b.chunk->video;
    }
    return mayShareTracklet || (later.chunk - earlier.chunk > 1 && earlier.entry->goesOn != 0);
}

Cost RosterBounds::pairCost(int a, const Member& memberA, int b, const Member& memberB) const {
    const NodePair& nodePair = m_compiled.between(a, b);
    const Tick leastDelay = std::abs(nodePair.delays.nearest(0));
    if (memberA.entry == memberB.entry && nodePair.maxGap <= m_compiled.maxNearGap &&
        leastDelay > memberA.entry->longestLinger) {
        return impossible;
    }
    if (memberA.entry == memberB.entry && m_otherEnds[a] == b) {
        return costOfLasting(*memberA.entry, leastDelay);
    }
    if (nodePair.identity != Identity::Different) {
        return nodePair.identity == Identity::Implied || mayBeOneEntity(memberA, memberB) ? 0 : impossible;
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
    const NodePair& nodePair = m_compiled.between(parent, child);
    const Member& above = m_nodes[parent].members[parentMember];
    Cost best = impossible;
    for (int member = 0; member < std::ssize(members) && members[member].own < best; ++member) {
        if (areUnrelated(nodePair, above, members[member])) {
            continue;
        }
        const Cost edge = pairCost(parent, above, child, members[member]);
        if (edge + members[member].own < best) {
            best = std::min(best, edge + subtreeCost(child, member));
        }
    }
    m_nodes[child].bestByParent[parentMember] = best;
    return best;
}

bool RosterBounds::isUnrelatedToAnyChosen(int depth, const Member& member) const {
    return std::ranges::any_of(std::span(m_plan.order).first(depth), [&](int other) {
        return areUnrelated(m_compiled.between(other, m_plan.order[depth]),
                            m_nodes[other].members[m_nodes[other].chosen], member);
    });
}

Cost RosterBounds::boundWith(int depth, int member, Cost bound) {
    const int node = m_plan.order[depth];
    const NodeState& state = m_nodes[node];
    if (const int parent = m_plan.steps[node].parent; parent >= 0) {
        bound -= state.bestByParent[m_nodes[parent].chosen];
    }
    for (int before = depth - 1; before >= 0 && bound + state.members[member].own < m_best; --before) {
        const int other = m_plan.order[before];
        const Member& chosen = m_nodes[other].members[m_nodes[other].chosen];
        bound = plus(bound, pairCost(other, chosen, node, state.members[member]));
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
        if (isUnrelatedToAnyChosen(depth, state.members[member])) {
            continue;
        }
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

bool RosterBounds::start(int chunk, Cost ceiling) {
    m_best = ceiling;
    for (const int node : m_plan.order) {
        if (!listMembers(node, m_catalogue.chunks[chunk])) {
            return false;
        }
        if (m_nodes[node].members.empty()) {
            m_nodes[m_compiled.subject].members.clear();
            break;
        }
        if (const int parent = m_plan.steps[node].parent; parent >= 0) {
            m_nodes[node].bestByParent.resize(m_nodes[parent].members.size());
        }
    }
    return true;
}

Cost RosterBounds::ofChunk(int chunk, Cost ceiling) {
    if (!start(chunk, ceiling)) {
        return 0;
    }
    m_stepsLeft = maxRosterSteps;
    descend(0, 0);
    return m_best;
}

std::vector<Cost> RosterBounds::ofSlices(int chunk, Cost ceiling) {
    if (!start(chunk, ceiling)) {
        return {};
    }
    std::vector<Cost> bounds(m_catalogue.chunks[chunk].roster->entries.size(), ceiling);
    NodeState& subject = m_nodes[m_compiled.subject];
    for (subject.chosen = 0; subject.chosen < std::ssize(subject.members); ++subject.chosen) {
        m_best = ceiling;
        m_stepsLeft = maxStepsForASlice;
        if (const Cost bound = boundWith(0, subject.chosen, 0); bound < ceiling) {
            descend(1, bound);
        }
        bounds[subject.members[subject.chosen].slice] = m_best;
    }
    return bounds;
}

} // namespace stakeout::search

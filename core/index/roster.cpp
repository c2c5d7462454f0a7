#include "index/roster.h"

#include "vocabulary/relation_reach.h"

#include <map>

namespace stakeout::index {
namespace {

constexpr std::size_t maxRosterEntries = 96;
constexpr std::size_t maxRosterContacts = 1024;

std::uint64_t filterBitOf(TrackletId tracklet) {
    return tracklet ? std::uint64_t(1) << (std::uint64_t(tracklet.value) % 64) : 0;
}

/// The time for which a slice follows one tracklet.
struct Leg {
    TrackletId tracklet;
    TickSpan span;
    /// Of the re-identifications from the slice's start. Those within a tracklet can be stepped over for nothing.
    Cost identityCost = 0;
};

std::vector<Leg> legsOf(std::span<const Run* const> runs) {
    std::vector<Leg> legs{{runs.front()->tracklet, runs.front()->span}};
    for (std::size_t i = 1; i < runs.size(); ++i) {
        const Run& run = *runs[i];
        if (run.tracklet != legs.back().tracklet) {
            legs.push_back(
                {run.tracklet, run.span, legs.back().identityCost + run.identityCost - runs[i - 1]->identityCost});
        }
        legs.back().span.last = run.span.last;
    }
    return legs;
}

Cost leastIdentityCostOver(const std::vector<Leg>& legs, Tick delay) {
    Cost least = impossible;
    auto to = legs.begin();
    for (auto from = legs.begin(); from != legs.end(); ++from) {
        to = std::find_if(std::max(from, to), legs.end(),
                          [&](const Leg& leg) { return leg.span.last - from->span.first >= delay; });
        least = to != legs.end() ? std::min(least, to->identityCost - from->identityCost) : least;
    }
    return least;
}

void boundIdentities(std::vector<RosterEntry>& entries, const std::vector<std::vector<const Run*>>& runsBySlice) {
    std::vector<std::vector<Leg>> legsBySlice(entries.size());
    std::map<TrackletId, int> legCounts;
    for (std::size_t slice = 0; slice < entries.size(); ++slice) {
        legsBySlice[slice] = runsBySlice[slice].empty() ? std::vector<Leg>() : legsOf(runsBySlice[slice]);
        for (const Leg& leg : legsBySlice[slice]) {
            ++legCounts[leg.tracklet];
        }
    }
    for (std::size_t slice = 0; slice < entries.size(); ++slice) {
        const std::vector<Leg>& legs = legsBySlice[slice];
        const bool recurs = std::ranges::any_of(legs, [&](const Leg& leg) { return legCounts[leg.tracklet] > 1; });
        entries[slice].hasRecurringTracklet = recurs ? 1 : 0;
        std::ranges::transform(rosterDelays, entries[slice].identityOver.begin(), [&](Tick delay) {
            // A tracklet that comes back is a short cut.
            return FactorBound(recurs ? 0 : leastIdentityCostOver(legs, delay));
        });
    }
}

std::vector<RosterEntry> rosterEntriesOf(const ChunkContents& contents, float maxNearGap) {
    std::vector<std::vector<const Run*>> runsSoFar(contents.layout.slices.size());
    std::vector<RosterEntry> entries(contents.layout.slices.size());
    for (const Run& run : contents.layout.runs) {
        const EntitySlice& slice = contents.layout.slices[run.slice];
        RosterEntry& entry = entries[run.slice];
        entry.tracklets |= filterBitOf(run.tracklet) | filterBitOf(slice.before) | filterBitOf(slice.after);
        entry.span = entry.span.isEmpty() ? run.span : entry.span.joined(run.span);
        entry.identityCost = std::max(entry.identityCost, run.identityCost);
        entry.longestStay = std::max(entry.longestStay, run.ticksLeft);
        std::vector<const Run*>& own = runsSoFar[run.slice];
        own.push_back(&run);
        const Run* first =
            *std::ranges::find_if(own, [&](const Run* other) { return !areApart(run, *other, maxNearGap); });
        entry.longestLinger = std::max(entry.longestLinger, std::uint16_t(run.span.last - first->span.first));
        entry.goesBack = slice.before ? 1 : 0;
        entry.goesOn = slice.after ? 1 : 0;
        std::ranges::transform(entry.kindCodes, run.kindCodes, entry.kindCodes.begin(), std::ranges::max);
        for (int attribute = 0; attribute < vocabulary::attributeCount; ++attribute) {
            if (const std::vector<ProbabilityCode>& column = contents.columns[attribute]; !column.empty()) {
                entry.attributes[attribute] = std::max(entry.attributes[attribute], bestCode(column.data(), run));
            }
        }
    }
    boundIdentities(entries, runsSoFar);
    return entries;
}

void addRosterContacts(Roster& roster, const ChunkContents& contents, vocabulary::Relation relation,
                       const Contacts& contacts) {
    const std::vector<Run>& runs = contents.layout.runs;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::pair<Cost, TickSpan>> bySlices;
    for (std::ptrdiff_t run = 0; run < std::ssize(runs); ++run) {
        for (const Contact& contact : contacts.of(run)) {
            if (const Cost cost = contact.outgoing.cost(); cost < impossible) {
                const Run& other = runs[run + contact.offset];
                const TickSpan shared = runs[run].span.within(other.span);
                auto& [best, span] = bySlices.try_emplace({runs[run].slice, other.slice}, cost, shared).first->second;
                best = std::min(best, cost);
                span = span.joined(shared);
            }
        }
    }
    for (const auto& [slices, known] : bySlices) {
        const bool mayMeetAgain = roster.entries[slices.first].goesOn != 0 && roster.entries[slices.second].goesOn != 0;
        roster.contacts.push_back({RosterContact::keyOf(relation, slices.first, slices.second),
                                   FactorBound(known.first),
                                   mayMeetAgain ? Run::unknownTicksLeft : std::uint16_t(known.second.count())});
    }
}

} // namespace

std::optional<Roster> rosterOf(const ChunkContents& contents, const ContactsByRelation& contacts,
                               const vocabulary::Nearness& nearness) {
    if (contents.layout.slices.size() > maxRosterEntries) {
        return std::nullopt;
    }
    Roster roster{.entries = rosterEntriesOf(
                      contents, vocabulary::maxGapOf(vocabulary::specOf(vocabulary::Relation::Near), nearness))};
    for (int relation = 0; relation < vocabulary::relationCount; ++relation) {
        if (const std::optional<Contacts>& found = contacts[relation]) {
            addRosterContacts(roster, contents, vocabulary::Relation(relation), *found);
        }
    }
    return roster.contacts.size() <= maxRosterContacts ? std::optional(std::move(roster)) : std::nullopt;
}

} // namespace stakeout::index

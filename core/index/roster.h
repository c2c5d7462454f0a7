#pragma once

#include "index/contacts.h"

namespace stakeout::index {

/// The delays for which a roster bounds the cost of re-identification: from about 6 s to a minute.
inline constexpr std::array<Tick, 8> rosterDelays{28, 40, 56, 80, 112, 160, 224, 320};

/// The best that one entity slice has to offer, at any of its ticks.
struct RosterEntry {
    /// A Bloom filter of its tracklets, with those that lead into the neighbouring chunks.
    std::uint64_t tracklets = 0;
    /// From the chunk's start.
    TickSpan span;
    /// Of all the re-identifications within it.
    Cost identityCost = 0;
    /// For each of rosterDelays: no chain of `same entity` that leads so far forwards within it costs less.
    std::array<FactorBound, rosterDelays.size()> identityOver;
    /// The most of its runs' ticksLeft.
    std::uint16_t longestStay = 0;
    /// No two of its ticks that are further apart than this could be `near` each other.
    std::uint16_t longestLinger = 0;
    /// Whether it is in the chunk before, and in the chunk after.
    std::uint8_t goesBack = 0;
    std::uint8_t goesOn = 0;
    /// Whether one of its tracklets comes back in the chunk, after another or in another slice.
    std::uint8_t hasRecurringTracklet = 0;
    std::array<ProbabilityCode, kindCount> kindCodes{};
    std::array<ProbabilityCode, vocabulary::attributeCount> attributes{};
};

/// The best of all the Contacts from one slice to another.
struct RosterContact {
    /// See keyOf().
    std::uint32_t key = 0;
    FactorBound bound;
    /// From their first contact to their last, or Run::unknownTicksLeft.
    std::uint16_t ticks = 0;

    static std::uint32_t keyOf(vocabulary::Relation relation, std::uint32_t from, std::uint32_t to) {
        return std::uint32_t(relation) << 16 | from << 8 | to;
    }
};

/// Who is in a chunk, and who meets whom. It is small enough to be held in memory for a whole archive.
struct Roster {
    /// By slice.
    std::vector<RosterEntry> entries;
    /// By key. Only for the relations whose summary hasContacts.
    std::vector<RosterContact> contacts;
};

/// Nothing for a crowded chunk, whose roster would be large and would rule out little.
std::optional<Roster> rosterOf(const ChunkContents& contents, const ContactsByRelation& contacts,
                               const vocabulary::Nearness& nearness);

} // namespace stakeout::index

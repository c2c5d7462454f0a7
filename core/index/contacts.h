#pragma once

#include "index/chunk.h"
#include "vocabulary/near.h"
#include "vocabulary/relation.h"

namespace stakeout::index {

/// A lower bound on the cost of one factor, in 16 bits.
class FactorBound {
public:
    FactorBound() = default;
    explicit FactorBound(Cost cost) : m_cost(cost < impossible ? std::uint16_t(std::min(cost, none - 1)) : none) {}

    Cost cost() const { return m_cost == none ? impossible : m_cost; }

private:
    static constexpr Cost none = 0xffff;
    std::uint16_t m_cost = none;
};

/// Another run with which a run has a relation at some tick, and the best of those ticks.
struct Contact {
    /// How many runs further on in the chunk the other is.
    std::int16_t offset = 0;
    /// Of the relation from the run to the other, and from the other to the run.
    FactorBound outgoing;
    FactorBound incoming;
};

/// A chunk's join index for one relation, as a sparse matrix in compressed rows. With it search finds a run's partners
/// at the same instant, and bounds their relation, without reading a box.
struct Contacts {
    /// Those of run r are from starts[r] to starts[r + 1], by offset. Both are empty if there are no contacts.
    std::vector<std::uint32_t> starts;
    std::vector<Contact> entries;

    std::span<const Contact> of(std::ptrdiff_t run) const {
        return starts.empty() ? std::span<const Contact>()
                              : std::span(entries.data() + starts[run], entries.data() + starts[run + 1]);
    }
    Cost boundBetween(std::ptrdiff_t from, std::ptrdiff_t to) const {
        const std::span contacts = of(from);
        const auto found = std::ranges::lower_bound(contacts, to - from, {}, &Contact::offset);
        return found != contacts.end() && found->offset == to - from ? found->outgoing.cost() : impossible;
    }
};

/// By relation. Nothing for one that can hold at any distance, or for which the chunk has too many pairs to try.
using ContactsByRelation = std::array<std::optional<Contacts>, vocabulary::relationCount>;

ContactsByRelation contactsIn(const ChunkContents& contents, const vocabulary::Nearness& nearness);

} // namespace stakeout::index

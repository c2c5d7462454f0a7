#pragma once

#include <cstdint>
#include <initializer_list>

namespace stakeout::vocabulary {

/// What an edge can say of its two nodes. Each has an entry in relation_table.cpp, in this order. All but SameEntity
/// and Later are spatial: they are scored from where two entities are and how they move.
enum class Relation : std::uint8_t {
    Near,
    NotNear,
    SameEntity,
    Follows,
    Carries,
    // A new relation goes here.
    Later
};
inline constexpr int relationCount = int(Relation::Later) + 1;

class RelationSet {
public:
    RelationSet() = default;
    RelationSet(std::initializer_list<Relation> relations) {
        for (const Relation relation : relations) {
            set(relation, true);
        }
    }

    bool operator==(const RelationSet&) const = default;
    bool isEmpty() const { return m_bits == 0; }
    bool has(Relation relation) const { return (m_bits & bitOf(relation)) != 0; }
    void set(Relation relation, bool on) { m_bits = on ? m_bits | bitOf(relation) : m_bits & ~bitOf(relation); }

private:
    static_assert(relationCount <= 32);
    static std::uint32_t bitOf(Relation relation) { return 1U << int(relation); }

    std::uint32_t m_bits = 0;
};

} // namespace stakeout::vocabulary

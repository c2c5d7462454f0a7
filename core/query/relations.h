#pragma once

#include "query/query.h"

#include <array>

namespace stakeout {

enum class Relation : std::uint8_t { Near, NotNear, SameEntity, Follows, Carries, Later };
inline constexpr std::array allRelations{Relation::Near,    Relation::NotNear, Relation::SameEntity,
                                         Relation::Follows, Relation::Carries, Relation::Later};
inline constexpr std::array allZoneTests{ZoneTest::In,      ZoneTest::Enters,         ZoneTest::Leaves,
                                         ZoneTest::Crosses, ZoneTest::CrossesForward, ZoneTest::CrossesBackward};

/// As query files spell it.
QString nameOf(Relation relation);
QString nameOf(ZoneTest test);
/// In the user's language.
QString titleOf(Relation relation);

bool holds(const Edge& edge, Relation relation);
/// Changes that relation alone. A new `later` gets the default window.
void setHolds(Edge& edge, Relation relation, bool on);
/// Whether the edge has a relation that can hold for a while.
bool canLast(const Edge& edge);

} // namespace stakeout

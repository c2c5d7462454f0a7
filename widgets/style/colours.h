#pragma once

#include "query/query.h"

#include <QColor>

#include <map>

namespace stakeout::widgets {

/// Colours that stay apart for colour-blind eyes and show on both themes and on footage. They repeat after eight.
QColor entityColour(int entity);
/// Nodes that are the same entity share a colour.
std::map<NodeId, QColor> nodeColours(const query::Query& query);

/// Text and glyphs on a patch of an entity's colour.
inline constexpr QColor inkOnEntityColour{16, 22, 30};

/// `share` of `over`, and the rest of `under`.
QColor blended(const QColor& under, const QColor& over, double share);

} // namespace stakeout::widgets

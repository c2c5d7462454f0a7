#pragma once

#include "query/query.h"

namespace stakeout::query {

/// The queries that come with Stakeout, in alphabetical order.
QStringList templateNames();
/// Letter case does not matter, and spaces may stand for hyphens.
std::optional<Query> findTemplate(const QString& name);
/// Throws Error, with the nearest name, if there is no such template.
Query templateNamed(const QString& name);

} // namespace stakeout::query

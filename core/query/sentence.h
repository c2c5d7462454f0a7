#pragma once

#include "query/query.h"

namespace stakeout::query {

/// The graph in plain words, a sentence for each instant. Empty for an empty graph.
QString sentenceOf(const Query& query);

} // namespace stakeout::query

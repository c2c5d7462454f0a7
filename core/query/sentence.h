#pragma once

#include "query/query.h"

namespace stakeout::query {

/// The graph in plain words, a sentence for each instant. Empty for an empty graph.
/// In English it says all that search asks of the graph, so that language::readSentence gives the graph again.
QString sentenceOf(const Query& query);

} // namespace stakeout::query

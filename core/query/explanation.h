#pragma once

#include "scene/units.h"

#include <QString>

#include <vector>

namespace stakeout::query {

struct SearchStep {
    QString description;
    std::int64_t considered = 0;
    std::int64_t kept = 0;
};

/// How a search pruned its way to the returns, in terms of the query's nodes and edges.
struct Explanation {
    NodeId root;
    std::vector<EdgeId> treeEdges;
    /// How many instants passed each node's threshold, in the chunks that were read.
    std::vector<std::pair<NodeId, std::int64_t>> candidates;
    std::vector<SearchStep> steps;
};

} // namespace stakeout::query

#pragma once

#include "search/pattern.h"

namespace stakeout {

/// The highest-precision spanning tree, rooted at the subject, and the order in which nodes are grounded.
struct Plan {
    struct Step {
        int parent = -1;
        /// Which of its parent's children it is.
        int slot = 0;
        std::vector<int> children;
        /// An interchangeable node that is grounded earlier and takes the earlier spot, or -1.
        int twin = -1;
    };

    /// Selectivities are estimated from the catalogue's summaries.
    Plan(const Pattern& pattern, const Catalogue& catalogue);

    /// Parents come before their children.
    std::vector<int> order;
    /// By node.
    std::vector<Step> steps;
    std::vector<EdgeId> treeEdges;
};

} // namespace stakeout

#pragma once

#include "search/compiled_query.h"

namespace stakeout::search {

/// The paper's highest-precision spanning tree, rooted at the subject, and the order in which nodes are grounded.
struct SearchPlan {
    struct Step {
        int parent = -1;
        /// Which of its parent's children it is.
        int slot = 0;
        std::vector<int> children;
        /// Symmetry breaking: an interchangeable node that is grounded before this one, or -1. It must take the
        /// earlier observation of the two, so each set of observations is tried in one order.
        int symmetricNode = -1;
        /// Itself and its descendants.
        NodeSet subtree = 0;
        /// Whether a time window lies between it and the subject. Many subjects then share each of its observations,
        /// so the tree counts its duration and those of the edges to its children.
        bool isBelowWindow = false;
        /// Whether it has a spatial relation with a node that is grounded before it.
        bool dependsOnPlace = false;
        /// Whether it has a spatial relation to its parent across a time window, which pairs many ticks with many.
        bool isPlacedAcrossWindow = false;
        /// A relation with its parent whose index::Contacts list all its options.
        std::optional<query::Relation> indexedRelation;
    };

    /// Selectivities are estimated from the catalogue's summaries.
    SearchPlan(const CompiledQuery& compiled, const index::Catalogue& catalogue, const SearchOptions& options = {});

    /// Parents come before their children.
    std::vector<int> order;
    /// By node.
    std::vector<Step> steps;
    std::vector<EdgeId> treeEdges;
    /// See SearchOptions.
    int maxListedRuns;
    /// The paper's way: only the best grounding of the tree is tried on the full graph.
    bool isTreeOnly;
};

} // namespace stakeout::search

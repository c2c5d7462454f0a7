#pragma once

#include "search/pattern.h"

namespace stakeout {

/// Lower bounds on the groundings whose subject lies in a stretch, from the summaries alone.
class StretchBounds {
public:
    StretchBounds(const Pattern& pattern, const Catalogue& catalogue);

    Cost ofStretch(int stretch) const;
    /// Of one node's own factors, in any such grounding.
    Cost ofNode(int node, int stretch) const;

private:
    /// Nodes of one kind at one instant, which have to be different things, and a term that they all ask for.
    struct Crowd {
        std::vector<int> nodes;
        ColumnId term = Summary::classAlone;
    };

    void findCrowds();
    template <typename CostIn>
    Cost leastInReach(int node, int stretch, const CostIn& costIn) const;
    Cost ownCost(const NodeTest& node, const StretchEntry& entry) const;

    const Pattern& m_pattern;
    const Catalogue& m_catalogue;
    std::vector<Crowd> m_crowds;
};

} // namespace stakeout

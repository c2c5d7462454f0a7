#include "search/outsider_bounds.h"

#include "search/option_stream.h"

namespace stakeout::search {

void OutsiderBounds::reset(MatchingGraph& graph) {
    m_graph = &graph;
    if (!m_ofChild.empty()) {
        m_ofChild = decltype(m_ofChild)();
    }
}

Cost OutsiderBounds::ofSubtree(const Coverage& coverage, int node, const RunCosts& table) {
    if (!coverage.shows(node, sliceKeyOf(table.first))) {
        return table.bound;
    }
    // The outsider is below one of the children, and the others may take their best options.
    const SearchPlan& plan = m_graph->plan();
    Cost withBestOptions = table.ownBound;
    Cost leastExtra = impossible;
    for (const int child : plan.steps[node].children) {
        const Cost best = table.children[plan.steps[child].slot].bound();
        withBestOptions += best;
        leastExtra = std::min(leastExtra, excessOver(best, ofChild(coverage, child, table)));
    }
    return std::max(table.bound, plus(withBestOptions, leastExtra));
}

Cost OutsiderBounds::ofChild(const Coverage& coverage, int child, const RunCosts& parent) {
    const SearchPlan::Step& step = m_graph->plan().steps[child];
    if ((step.subtree & m_graph->scorer().compiled().leadNodes) == 0) {
        return impossible;
    }
    const ChildOptions& options = parent.children[step.slot];
    if (const auto known = m_ofChild.find({&coverage, &options}); known != m_ofChild.end()) {
        return known->second;
    }
    Cost least = impossible;
    const auto consider = [&](const ChildOption& option) {
        least = std::min(least, plus(option.bound - option.table->bound, ofSubtree(coverage, child, *option.table)));
    };
    if (options.isListed) {
        least = options.prunedBound;
        for (auto option = options.options.begin(); option != options.options.end() && option->bound < least;
             ++option) {
            consider(*option);
        }
    } else {
        OptionStream stream;
        stream.start(*m_graph, child, parent);
        while (stream.frontBound() < least && stream.frontBound() <= m_graph->budgetOf(child)) {
            if (const std::optional<ChildOption> option = stream.advance()) {
                consider(*option);
            }
        }
        least = std::min(least, stream.frontBound());
    }
    m_ofChild[{&coverage, &options}] = least;
    return least;
}

} // namespace stakeout::search

#include "search/plan.h"

#include <numeric>

namespace stakeout {
namespace {

/// How often terms hold, from an even sample of the archive's stretches.
class Selectivities {
public:
    explicit Selectivities(const Catalogue& catalogue) {
        constexpr std::size_t sampleSize = 500;
        for (std::size_t i = 0; i < catalogue.stretches.size(); i += 1 + catalogue.stretches.size() / sampleSize) {
            const StretchEntry& stretch = catalogue.stretches[i];
            m_sample.push_back(&stretch);
            m_pairs += stretch.summary.pairs;
            m_nearPairs += stretch.summary.nearPairs;
            m_ticks += stretch.span.count();
            for (const auto& terms : stretch.summary.terms) {
                m_samples += terms[Summary::classAlone].likely;
            }
        }
    }

    /// The share of all things' instants that pass.
    double ofNode(const NodeTest& node) const {
        const double ofClass = likely(node.ofClass.kind, Summary::classAlone);
        double share = ofClass / m_samples;
        for (const AttributeTest& attribute : node.attributes) {
            double passing = 0;
            for (const ColumnId column : attribute.anyOf) {
                passing += column < attributeCount ? likely(node.ofClass.kind, column) : likelyNamed(column);
            }
            share *= std::min(1.0, passing / ofClass);
        }
        return share;
    }

    /// How many instants of things one instant is expected to be related to.
    double ofLink(const Pattern& pattern, const Link& link) const {
        const double near = m_nearPairs / m_pairs;
        double partners = link.delays.count() * (link.identity == Identity::Same ? 1 : 1 + m_samples / m_ticks);
        for (const int position : link.edges) {
            const EdgeTest& edge = pattern.edges[position];
            partners *=
                (edge.near ? near : 1) * (edge.notNear ? 1 - near : 1) * (edge.follows || edge.carries ? near / 2 : 1);
        }
        return partners;
    }

private:
    double likely(Kind kind, int term) const {
        double count = 1;
        for (const StretchEntry* stretch : m_sample) {
            count += stretch->summary.terms[int(kind)][term].likely;
        }
        return count;
    }
    double likelyNamed(ColumnId column) const {
        double count = 1;
        for (const StretchEntry* stretch : m_sample) {
            for (const auto& [id, summary] : stretch->named) {
                count += id == column ? summary.likely : 0;
            }
        }
        return count;
    }

    std::vector<const StretchEntry*> m_sample;
    double m_pairs = 2;
    double m_nearPairs = 1;
    double m_ticks = 1;
    double m_samples = 1;
};

struct WeighedPair {
    /// Pairs that no edge joins come last, and serve only a pattern that has lost its edges.
    bool isImplied = false;
    double partners = 0;
    int a = 0;
    int b = 0;

    auto operator<=>(const WeighedPair&) const = default;
};

/// Kruskal's algorithm.
std::vector<WeighedPair> spanningTree(const Pattern& pattern, const Selectivities& selectivities) {
    std::vector<WeighedPair> pairs;
    for (int a = 0; a < pattern.size(); ++a) {
        for (int b = a + 1; b < pattern.size(); ++b) {
            pairs.push_back(
                {pattern.link(a, b).edges.empty(), selectivities.ofLink(pattern, pattern.link(a, b)), a, b});
        }
    }
    std::ranges::sort(pairs);
    std::vector<int> component(pattern.size());
    std::iota(component.begin(), component.end(), 0);
    std::vector<WeighedPair> tree;
    for (const WeighedPair& pair : pairs) {
        const int kept = component[pair.a];
        const int merged = component[pair.b];
        if (kept != merged) {
            std::ranges::replace(component, merged, kept);
            tree.push_back(pair);
        }
    }
    return tree;
}

/// How many groundings of a node, with all that hangs below it, an instant of its parent is expected to have.
double expectedMatches(const std::vector<WeighedPair>& tree, const std::vector<double>& shares,
                       const WeighedPair& above, int node) {
    double matches = above.partners * shares[node];
    for (const WeighedPair& below : tree) {
        if (&below != &above && (below.a == node || below.b == node)) {
            matches *= std::min(1.0, expectedMatches(tree, shares, below, below.a == node ? below.b : below.a));
        }
    }
    return matches;
}

} // namespace

Plan::Plan(const Pattern& pattern, const Catalogue& catalogue) : order{pattern.subject}, steps(pattern.size()) {
    const Selectivities selectivities(catalogue);
    std::vector<WeighedPair> tree = spanningTree(pattern, selectivities);
    std::vector<double> shares;
    shares.reserve(pattern.nodes.size());
    for (const NodeTest& node : pattern.nodes) {
        shares.push_back(selectivities.ofNode(node));
    }
    const auto isPlaced = [&](int node) { return std::ranges::count(order, node) > 0; };
    while (!tree.empty()) {
        // The branch with the fewest expected matches goes next, so that a hopeless start fails early.
        const auto next = std::ranges::min_element(tree, {}, [&](const WeighedPair& pair) {
            return std::pair(isPlaced(pair.a) == isPlaced(pair.b),
                             expectedMatches(tree, shares, pair, isPlaced(pair.a) ? pair.b : pair.a));
        });
        const auto [parent, child] = isPlaced(next->a) ? std::pair(next->a, next->b) : std::pair(next->b, next->a);
        tree.erase(next);
        steps[child].parent = parent;
        steps[child].slot = int(steps[parent].children.size());
        steps[parent].children.push_back(child);
        for (const int edge : pattern.link(parent, child).edges) {
            treeEdges.push_back(pattern.edges[edge].id);
        }
        for (const int earlier : std::span(order).subspan(1)) {
            steps[child].twin = pattern.areInterchangeable(earlier, child) ? earlier : steps[child].twin;
        }
        order.push_back(child);
    }
}

} // namespace stakeout

#include "search/plan.h"

#include "search/class_payers.h"
#include "search/node_pair.h"
#include "vocabulary/relation_reach.h"

#include <numeric>

namespace stakeout::search {
namespace {

/// Selectivity estimates: how often terms hold, from an even sample of the archive's chunks.
class Selectivities {
public:
    explicit Selectivities(const index::Catalogue& catalogue) {
        constexpr std::size_t sampleSize = 500;
        for (std::size_t i = 0; i < catalogue.chunks.size(); i += 1 + catalogue.chunks.size() / sampleSize) {
            const index::ChunkEntry& chunk = catalogue.chunks[i];
            m_sample.push_back(&chunk);
            m_pairs += chunk.summary.pairs;
            m_nearPairs += chunk.summary.nearPairs;
            m_ticks += chunk.span.count();
            for (const auto& terms : chunk.summary.terms) {
                m_samples += terms[index::Summary::classAlone].likely;
            }
        }
    }

    /// The share of all observations that pass.
    double ofNode(const CompiledNode& node) const {
        const double ofClass = likely(node.ofClass.kind, index::Summary::classAlone);
        double share = ofClass / m_samples;
        for (const CompiledAttribute& attribute : node.attributes) {
            double passing = 0;
            for (const index::ColumnId column : attribute.anyOf) {
                passing +=
                    column < vocabulary::attributeCount ? likely(node.ofClass.kind, column) : likelyNamed(column);
            }
            share *= std::min(1.0, passing / ofClass);
        }
        return share;
    }

    /// How many observations one observation is expected to be related to.
    double ofPair(const CompiledQuery& compiled, const NodePair& nodePair) const {
        const double nearShare = m_nearPairs / m_pairs;
        double partners = nodePair.delays.count() * (nodePair.identity == Identity::Same ? 1 : 1 + m_samples / m_ticks);
        for (const int position : nodePair.edges) {
            double passing = 1;
            for (const CompiledRelation& relation : compiled.edges[position].spatial) {
                passing *= relation.spec->selectivity(nearShare);
            }
            partners *= passing;
        }
        return partners;
    }

private:
    double likely(Kind kind, int term) const {
        double count = 1;
        for (const index::ChunkEntry* chunk : m_sample) {
            count += chunk->summary.terms[int(kind)][term].likely;
        }
        return count;
    }
    double likelyNamed(index::ColumnId column) const {
        double count = 1;
        for (const index::ChunkEntry* chunk : m_sample) {
            for (const auto& [id, summary] : chunk->named) {
                count += id == column ? summary.likely : 0;
            }
        }
        return count;
    }

    std::vector<const index::ChunkEntry*> m_sample;
    double m_pairs = 2;
    double m_nearPairs = 1;
    double m_ticks = 1;
    double m_samples = 1;
};

struct WeightedPair {
    /// Pairs that no edge joins sort last. Only the bag-of-words baseline needs them.
    bool isImplied = false;
    double partners = 0;
    int a = 0;
    int b = 0;

    auto operator<=>(const WeightedPair&) const = default;
};

/// Kruskal's algorithm. A pair's weight is its expected number of partners, so the tree is the most selective one.
std::vector<WeightedPair> spanningTree(const CompiledQuery& compiled, const Selectivities& selectivities) {
    std::vector<WeightedPair> pairs;
    for (int a = 0; a < compiled.size(); ++a) {
        for (int b = a + 1; b < compiled.size(); ++b) {
            pairs.push_back(
                {compiled.between(a, b).edges.empty(), selectivities.ofPair(compiled, compiled.between(a, b)), a, b});
        }
    }
    std::ranges::sort(pairs);
    std::vector<int> component(compiled.size());
    std::iota(component.begin(), component.end(), 0);
    std::vector<WeightedPair> tree;
    for (const WeightedPair& pair : pairs) {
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
double expectedMatches(const std::vector<WeightedPair>& tree, const std::vector<double>& shares,
                       const WeightedPair& above, int node) {
    double matches = above.partners * shares[node];
    for (const WeightedPair& below : tree) {
        if (&below != &above && (below.a == node || below.b == node)) {
            matches *= std::min(1.0, expectedMatches(tree, shares, below, below.a == node ? below.b : below.a));
        }
    }
    return matches;
}

/// Of the relations that must hold between two entities at one instant, the one with the shortest reach.
std::optional<query::Relation> tightestRelation(const CompiledQuery& compiled, const NodePair& nodePair) {
    std::optional<query::Relation> tightest;
    float leastGap = NodePair().maxGap;
    for (const int edge : nodePair.edges) {
        for (const CompiledRelation& relation : compiled.edges[edge].spatial) {
            const float gap = vocabulary::maxGapOf(*relation.spec, compiled.nearness);
            if (isPairAtOneInstant(nodePair) && relation.term.costOfZero == impossible && gap < leastGap) {
                leastGap = gap;
                tightest = relation.spec->relation;
            }
        }
    }
    return tightest;
}

} // namespace

SearchPlan::SearchPlan(const CompiledQuery& compiled, const index::Catalogue& catalogue, const SearchOptions& options)
    : order{compiled.subject}, steps(compiled.size()), maxListedRuns(options.maxListedRuns),
      isTreeOnly(options.method == SearchMethod::Paper) {
    const Selectivities selectivities(catalogue);
    std::vector<WeightedPair> tree = spanningTree(compiled, selectivities);
    std::vector<double> shares;
    shares.reserve(compiled.nodes.size());
    for (const CompiledNode& node : compiled.nodes) {
        shares.push_back(selectivities.ofNode(node));
    }
    const auto paysForClass = [payers = classPayersOf(compiled)](int node) { return (payers & only(node)) != 0; };
    const auto isPlaced = [&](int node) { return std::ranges::count(order, node) > 0; };
    while (!tree.empty()) {
        // Fail-first ordering: of the tree edges that lead on from a placed node, take the one whose branch has the
        // fewest expected matches.
        const auto next = std::ranges::min_element(tree, {}, [&](const WeightedPair& pair) {
            return std::pair(isPlaced(pair.a) == isPlaced(pair.b),
                             expectedMatches(tree, shares, pair, isPlaced(pair.a) ? pair.b : pair.a));
        });
        const auto [parent, child] = isPlaced(next->a) ? std::pair(next->a, next->b) : std::pair(next->b, next->a);
        tree.erase(next);
        steps[child].parent = parent;
        steps[child].indexedRelation = tightestRelation(compiled, compiled.between(parent, child));
        steps[child].slot = int(steps[parent].children.size());
        steps[parent].children.push_back(child);
        steps[child].isBelowWindow = steps[parent].isBelowWindow || compiled.between(parent, child).delays.count() > 1;
        for (int above = child; above >= 0; above = steps[above].parent) {
            steps[above].subtree |= only(child) | only(above);
        }
        for (const int edge : compiled.between(parent, child).edges) {
            steps[child].isPlacedAcrossWindow |=
                compiled.edges[edge].delays.count() > 1 && !compiled.edges[edge].spatial.empty();
            treeEdges.push_back(compiled.edges[edge].id);
        }
        for (const int earlier : std::span(order).subspan(1)) {
            if (compiled.areInterchangeable(earlier, child) && paysForClass(earlier) == paysForClass(child)) {
                steps[child].symmetricNode = earlier;
            }
        }
        for (const int earlier : order) {
            for (const int edge : compiled.between(earlier, child).edges) {
                steps[child].dependsOnPlace |= !compiled.edges[edge].spatial.empty();
            }
        }
        order.push_back(child);
    }
}

} // namespace stakeout::search

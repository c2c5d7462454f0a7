#pragma once

#include "query/validation.h"
#include "synthetic/rng.h"
#include "vocabulary/relation_table.h"

namespace stakeout {

struct RandomGraphOptions {
    int nodes = 3;
    /// The longest `later` window and duration.
    double longestSeconds = 60;
    QStringList classes{"person", "person", "person", "person", "vehicle", "vehicle", "object"};
    QStringList attributes{"stationary",   "moving",   "moving",   "stationary", "appearing",
                           "disappearing", "starting", "stopping", "turning",    "heading-left",
                           "fast",         "gathered", "large"};
    /// The chance of each of duration, absence and a relation other than `near` and `not near`.
    double extras = 0.05;
    QStringList zones;
};

inline query::Node randomNode(synthetic::Rng& rng, const RandomGraphOptions& options, int number) {
    query::Node node{.id = NodeId(number),
                     .name = QStringLiteral("n%1").arg(number),
                     .className = options.classes[qsizetype(rng.below(options.classes.size()))]};
    if (rng.chance(0.5)) {
        node.attributes.append(options.attributes[qsizetype(rng.below(options.attributes.size()))]);
    }
    if (rng.chance(options.extras)) {
        node.forAtLeast = Seconds(rng.between(0.1, 0.5) * options.longestSeconds);
    }
    if (rng.chance(options.extras)) {
        node.without.append(rng.oneOf({"person", "vehicle"}));
    }
    if (!options.zones.isEmpty() && rng.chance(options.extras)) {
        node.zones.push_back({rng.oneOf({query::ZoneTest::In, query::ZoneTest::Crosses}),
                              options.zones[qsizetype(rng.below(options.zones.size()))]});
    }
    return node;
}

inline void addRandomEdge(query::Query& query, synthetic::Rng& rng, const RandomGraphOptions& options, int from,
                          int to) {
    query::Edge edge{.id = EdgeId(std::ssize(query.edges) + 1), .from = query.nodes[from].id, .to = query.nodes[to].id};
    if (rng.chance(0.5)) {
        std::swap(edge.from, edge.to);
    }
    if (rng.chance(0.45)) {
        const double most = options.longestSeconds * rng.oneOf({0.1, 0.2, 0.5, 1.0});
        edge.later = query::TimeWindow{Seconds(rng.oneOf({0.0, 0.1, 0.5}) * most), Seconds(most)};
        edge.sameEntity = query.nodes[from].className == query.nodes[to].className && rng.chance(0.7);
    }
    if (!edge.later || rng.chance(0.3)) {
        edge.spatial = {rng.chance(0.75) ? query::Relation::Near : query::Relation::NotNear};
        edge.forAtLeast = Seconds(rng.chance(options.extras) ? 0.3 * options.longestSeconds : 0);
    }
    if (!edge.later && rng.chance(options.extras)) {
        std::vector<query::Relation> others;
        for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
            if (spec.isSpatial() && spec.relation != query::Relation::Near &&
                spec.relation != query::Relation::NotNear) {
                others.push_back(spec.relation);
            }
        }
        edge.spatial = {others[rng.below(others.size())]};
    }
    query.edges.push_back(edge);
}

/// A valid graph: a random tree, with further edges that close cycles.
inline query::Query randomGraph(synthetic::Rng& rng, const RandomGraphOptions& options) {
    for (;;) {
        query::Query query{.name = "random"};
        for (int node = 0; node < options.nodes; ++node) {
            query.nodes.push_back(randomNode(rng, options, node + 1));
            const int parent = int(rng.below(node));
            for (int earlier = 0; earlier < node; ++earlier) {
                if (earlier == parent || rng.chance(0.8 / options.nodes)) {
                    addRandomEdge(query, rng, options, earlier, node);
                }
            }
        }
        if (query::problemsOf(query).empty()) {
            return query;
        }
    }
}

} // namespace stakeout

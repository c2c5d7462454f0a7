#pragma once

#include "query/relation_table.h"
#include "query/validation.h"
#include "synthetic/dice.h"

namespace stakeout {

struct RandomGraphOptions {
    int nodes = 3;
    /// The longest `later` window and duration.
    double longestSeconds = 60;
    QStringList attributes{"stationary",   "moving",   "moving",   "stationary", "appearing",
                           "disappearing", "starting", "stopping", "turning",    "heading-left",
                           "fast",         "gathered", "large"};
    /// The chance of each of duration, absence and a relation other than `near` and `not near`.
    double extras = 0.05;
    QStringList zones;
};

inline Node randomNode(script::Dice& dice, const RandomGraphOptions& options, int number) {
    Node node{.id = NodeId(number),
              .name = QStringLiteral("n%1").arg(number),
              .className = dice.oneOf({"person", "person", "person", "person", "vehicle", "vehicle", "object"})};
    if (dice.chance(0.5)) {
        node.attributes.append(options.attributes[qsizetype(dice.below(options.attributes.size()))]);
    }
    if (dice.chance(options.extras)) {
        node.forAtLeast = Seconds(dice.between(0.1, 0.5) * options.longestSeconds);
    }
    if (dice.chance(options.extras)) {
        node.without.append(dice.oneOf({"person", "vehicle"}));
    }
    if (!options.zones.isEmpty() && dice.chance(options.extras)) {
        node.zones.push_back({dice.oneOf({ZoneTest::In, ZoneTest::Crosses}),
                              options.zones[qsizetype(dice.below(options.zones.size()))]});
    }
    return node;
}

inline void addRandomEdge(Query& query, script::Dice& dice, const RandomGraphOptions& options, int from, int to) {
    Edge edge{.id = EdgeId(std::ssize(query.edges) + 1), .from = query.nodes[from].id, .to = query.nodes[to].id};
    if (dice.chance(0.5)) {
        std::swap(edge.from, edge.to);
    }
    if (dice.chance(0.45)) {
        const double most = options.longestSeconds * dice.oneOf({0.1, 0.2, 0.5, 1.0});
        edge.later = TimeWindow{Seconds(dice.oneOf({0.0, 0.1, 0.5}) * most), Seconds(most)};
        edge.sameEntity = query.nodes[from].className == query.nodes[to].className && dice.chance(0.7);
    }
    if (!edge.later || dice.chance(0.3)) {
        edge.spatial = {dice.chance(0.75) ? Relation::Near : Relation::NotNear};
        edge.forAtLeast = Seconds(dice.chance(options.extras) ? 0.3 * options.longestSeconds : 0);
    }
    if (!edge.later && dice.chance(options.extras)) {
        std::vector<Relation> others;
        for (const RelationSpec& spec : relationTable()) {
            if (spec.isSpatial() && spec.relation != Relation::Near && spec.relation != Relation::NotNear) {
                others.push_back(spec.relation);
            }
        }
        edge.spatial = {others[dice.below(others.size())]};
    }
    query.edges.push_back(edge);
}

/// A valid graph: a random tree, with further edges that close cycles.
inline Query randomGraph(script::Dice& dice, const RandomGraphOptions& options) {
    for (;;) {
        Query query{.name = "random"};
        for (int node = 0; node < options.nodes; ++node) {
            query.nodes.push_back(randomNode(dice, options, node + 1));
            const int parent = int(dice.below(node));
            for (int earlier = 0; earlier < node; ++earlier) {
                if (earlier == parent || dice.chance(0.8 / options.nodes)) {
                    addRandomEdge(query, dice, options, earlier, node);
                }
            }
        }
        if (problemsOf(query).empty()) {
            return query;
        }
    }
}

} // namespace stakeout

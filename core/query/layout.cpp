#include "query/layout.h"

#include "query/entities.h"
#include "query/wording.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace stakeout::query {
namespace {

/// Rows move apart for nodes that list many conditions.
double rowPitchOf(const Query& query) {
    constexpr double lineHeight = 16;
    constexpr qsizetype lettersInLine = 19;
    constexpr qsizetype linesThatFit = 2;
    qsizetype most = linesThatFit;
    for (const Node& node : query.nodes) {
        qsizetype lines = 0;
        for (const Condition& condition : conditionsOf(node)) {
            lines += std::min(1 + condition.title.size() / lettersInLine, maxLinesOfCondition);
        }
        most = std::max(most, lines);
    }
    return layoutPitch.height() + double(most - linesThatFit) * lineHeight;
}

void layOutRing(Query& query) {
    const auto count = double(query.nodes.size());
    const double half = std::numbers::pi / count;
    const double rowPitch = rowPitchOf(query);
    const double radius = count > 1 ? 0.5 / std::sin(half) : 0;
    for (std::size_t node = 0; node < query.nodes.size(); ++node) {
        // The first two nodes lie side by side at the top.
        const double angle = (2 * double(node) - 1) * half;
        query.nodes[node].position = {std::round(radius * std::sin(angle) * layoutPitch.width()),
                                      std::round(-radius * std::cos(angle) * rowPitch * 1.25)};
    }
}

/// Skyline packing: each entity, by its rank in `order`, takes the lowest row above those that overlap it in time.
std::vector<int> compactRows(const std::vector<int>& order, const std::vector<int>& entities,
                             const std::vector<int>& steps) {
    std::vector<int> rows(order.size());
    std::vector<int> skyline(steps.size(), 0);
    for (int rank = 0; rank < int(order.size()); ++rank) {
        const auto entity = std::ranges::find(order, rank) - order.begin();
        std::set<int> present;
        for (std::size_t node = 0; node < steps.size(); ++node) {
            if (entities[node] == entity) {
                present.insert(steps[node]);
            }
        }
        const auto first = skyline.begin() + *present.begin();
        const auto end = skyline.begin() + *present.rbegin() + 1;
        rows[entity] = *std::max_element(first, end);
        std::fill(first, end, rows[entity] + 1);
    }
    return rows;
}

/// The row of each entity, by hill climbing: two entities swap ranks while that shortens the edges and saves rows.
std::vector<int> rowsOfEntities(const Query& query, const std::vector<int>& entities, const std::vector<int>& steps) {
    std::vector<std::pair<int, int>> links;
    links.reserve(query.edges.size());
    for (const Edge& edge : query.edges) {
        links.emplace_back(entities[indexOf(query, edge.from)], entities[indexOf(query, edge.to)]);
    }
    std::vector<int> order(std::size_t(std::ranges::max(entities)) + 1);
    std::iota(order.begin(), order.end(), 0);
    const auto cost = [&] {
        const std::vector<int> rows = compactRows(order, entities, steps);
        return std::accumulate(links.begin(), links.end(), std::ranges::max(rows),
                               [&](int sum, std::pair<int, int> link) {
                                   return sum + 2 * std::abs(rows[link.first] - rows[link.second]);
                               });
    };
    int best = cost();
    for (bool improved = true; improved;) {
        improved = false;
        for (int& a : order) {
            for (int& b : order) {
                std::swap(a, b);
                if (const int tried = cost(); tried < best) {
                    best = tried;
                    improved = true;
                } else {
                    std::swap(a, b);
                }
            }
        }
    }
    return compactRows(order, entities, steps);
}

} // namespace

std::vector<int> stepsInTime(const Query& query) {
    const std::vector<int> instants = groupsJoinedBy(query, [](const Edge& edge) { return !edge.later; });
    const int count = int(instants.size());
    std::vector<int> depths(instants.size(), 0);
    // Longest-path layering, by Bellman-Ford relaxation. The number of rounds is fixed, so a cycle cannot hang it.
    for (int round = 1; round < count; ++round) {
        for (const Edge& edge : query.edges) {
            const int from = indexOf(query, edge.from);
            const int to = indexOf(query, edge.to);
            if (from >= 0 && to >= 0 && instants[from] != instants[to]) {
                depths[instants[to]] = std::max(depths[instants[to]], depths[instants[from]] + 1);
            }
        }
    }
    std::set<std::pair<int, int>> ordered;
    for (const int instant : instants) {
        ordered.emplace(depths[instant], instant);
    }
    std::vector<int> steps;
    steps.reserve(instants.size());
    for (const int instant : instants) {
        steps.push_back(int(std::distance(ordered.begin(), ordered.find({depths[instant], instant}))));
    }
    return steps;
}

void tidyLayout(Query& query) {
    const std::vector<int> steps = stepsInTime(query);
    if (std::ranges::all_of(steps, [](int step) { return step == 0; })) {
        layOutRing(query);
        return;
    }
    const std::vector<int> entities = entitiesOf(query);
    const std::vector<int> rows = rowsOfEntities(query, entities, steps);
    const double rowPitch = rowPitchOf(query);
    std::set<std::pair<int, int>> taken;
    for (std::size_t node = 0; node < steps.size(); ++node) {
        int row = rows[entities[node]];
        while (!taken.emplace(steps[node], row).second) {
            ++row;
        }
        query.nodes[node].position = {steps[node] * layoutPitch.width(), row * rowPitch};
    }
}

bool isFree(const Query& query, QPointF position) {
    return std::ranges::none_of(query.nodes, [&](const Node& node) {
        const QPointF apart = node.position - position;
        return std::abs(apart.x()) < 0.75 * layoutPitch.width() && std::abs(apart.y()) < 0.75 * layoutPitch.height();
    });
}

QPointF freePlace(const Query& query, QPointF wanted) {
    while (!isFree(query, wanted)) {
        wanted.ry() += layoutPitch.height();
    }
    return wanted;
}

} // namespace stakeout::query

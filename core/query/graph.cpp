#include "query/graph.h"

#include <algorithm>
#include <numeric>

namespace stakeout::query {
namespace {

template <typename Items, typename Key>
auto* itemWithId(Items& items, Key id) {
    const auto found = std::ranges::find_if(items, [id](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

int indexOf(const Query& query, NodeId node) {
    const Node* found = findNode(query, node);
    return found ? int(found - query.nodes.data()) : -1;
}

const Node* findNode(const Query& query, NodeId node) {
    return itemWithId(query.nodes, node);
}

Node* findNode(Query& query, NodeId node) {
    return itemWithId(query.nodes, node);
}

const Edge* findEdge(const Query& query, EdgeId edge) {
    return itemWithId(query.edges, edge);
}

Edge* findEdge(Query& query, EdgeId edge) {
    return itemWithId(query.edges, edge);
}

const Edge* edgeBetween(const Query& query, NodeId a, NodeId b) {
    const auto found = std::ranges::find_if(query.edges, [&](const Edge& edge) {
        return (edge.from == a && edge.to == b) || (edge.from == b && edge.to == a);
    });
    return found == query.edges.end() ? nullptr : &*found;
}

std::vector<int> groupsJoinedBy(const Query& query, const std::function<bool(const Edge&)>& joins) {
    std::vector<int> groups(query.nodes.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (const Edge& edge : query.edges) {
        const int from = indexOf(query, edge.from);
        const int to = indexOf(query, edge.to);
        if (from >= 0 && to >= 0 && joins(edge)) {
            const auto [kept, merged] = std::minmax({groups[from], groups[to]});
            std::ranges::replace(groups, merged, kept);
        }
    }
    // Each group is now named after its first node.
    int count = 0;
    for (int node = 0; node < int(groups.size()); ++node) {
        groups[node] = groups[node] == node ? count++ : groups[groups[node]];
    }
    return groups;
}

} // namespace stakeout::query

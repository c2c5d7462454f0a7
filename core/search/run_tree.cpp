#include "search/run_tree.h"

#include <set>

namespace stakeout::search {

RunTree::RunTree(const index::Chunk& chunk, std::vector<Group> leaves, Roots roots, bool splitsSpace)
    : m_chunk(chunk), m_splitsSpace(splitsSpace) {
    const auto keyOf = [&](const Group& leaf) {
        return roots == Roots::BySlice ? leaf.run->slice : std::uint32_t(leaf.run->kind);
    };
    std::ranges::stable_sort(leaves, {}, keyOf);
    std::set<std::pair<TrackletId, int>> rootsByTracklet;
    for (const Group& leaf : leaves) {
        if (m_rootKeys.empty() || m_rootKeys.back() != keyOf(leaf)) {
            m_rootKeys.push_back(keyOf(leaf));
        }
        if (roots == Roots::BySlice) {
            rootsByTracklet.emplace(leaf.run->tracklet, rootCount() - 1);
        }
    }
    m_rootsByTracklet.assign(rootsByTracklet.begin(), rootsByTracklet.end());
    m_groups.reserve(2 * leaves.size());
    m_groups.resize(m_rootKeys.size());
    for (int root = 0; root < rootCount(); ++root) {
        build(root, std::ranges::equal_range(leaves, m_rootKeys[root], {}, keyOf), 0);
    }
}

// Median splits, by time, x and y in turn as in a k-d tree.
void RunTree::build(int position, std::span<Group> leaves, int depth) {
    if (leaves.size() == 1) {
        leaves.front().parent = m_groups[position].parent;
        m_groups[position] = leaves.front();
        return;
    }
    const int axis = m_splitsSpace ? depth % 3 : 0;
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(leaves, leaves.begin() + std::ptrdiff_t(half), {}, [axis](const Group& leaf) {
        const Envelope& envelope = leaf.envelope;
        return axis == 0 ? double(envelope.span.first) : double(axis == 1 ? envelope.hull.x : envelope.hull.y);
    });
    const int first = int(m_groups.size());
    m_groups.insert(m_groups.end(), 2, Group{.parent = position});
    build(first, leaves.first(half), depth + 1);
    build(first + 1, leaves.subspan(half), depth + 1);
    Group& group = m_groups[position];
    group.firstChild = first;
    group.envelope = m_groups[first].envelope.joined(m_groups[first + 1].envelope);
    group.bound = std::min(m_groups[first].bound, m_groups[first + 1].bound);
}

std::vector<int> RunTree::rootsOfEntity(std::optional<std::uint32_t> slice, TrackletId tracklet) const {
    std::vector<int> roots;
    for (const auto& [id, root] :
         std::ranges::equal_range(m_rootsByTracklet, tracklet, {}, &std::pair<TrackletId, int>::first)) {
        if (m_rootKeys[root] != slice) {
            roots.push_back(root);
        }
    }
    if (slice && std::ranges::binary_search(m_rootKeys, *slice)) {
        roots.push_back(int(std::ranges::lower_bound(m_rootKeys, *slice) - m_rootKeys.begin()));
    }
    return roots;
}

void RunTree::raiseBound(int leaf, Cost bound) {
    for (int position = leaf; position >= 0 && bound > m_groups[position].bound;) {
        m_groups[position].bound = bound;
        position = m_groups[position].parent;
        if (position >= 0) {
            const int first = m_groups[position].firstChild;
            bound = std::min(m_groups[first].bound, m_groups[first + 1].bound);
        }
    }
}

} // namespace stakeout::search

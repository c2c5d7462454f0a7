#pragma once

#include "search/envelope.h"

namespace stakeout::search {

/// A bounding volume hierarchy over the runs of one chunk that could ground one node. It lets a long time window be
/// searched best first, without a list of its runs.
class RunTree {
public:
    struct Group {
        Envelope envelope;
        /// Of the node's subtree at any of the group's runs. It rises as they are solved.
        Cost bound = 0;
        int parent = -1;
        /// The second child follows the first.
        int firstChild = -1;
        /// Null unless it is a leaf.
        const index::Run* run = nullptr;
    };

    /// What the runs under one root have in common.
    enum class Roots : std::uint8_t { ByKind, BySlice };

    /// Groups are split by time, and if `splitsSpace` also by place.
    RunTree(const index::Chunk& chunk, std::vector<Group> leaves, Roots roots, bool splitsSpace);

    const index::Chunk& chunk() const { return m_chunk; }
    const Group& group(int position) const { return m_groups[position]; }
    /// The roots are the first groups.
    int rootCount() const { return int(m_rootKeys.size()); }
    /// With Roots::BySlice: those that hold a slice, or any run of a tracklet.
    std::vector<int> rootsOfEntity(std::optional<std::uint32_t> slice, TrackletId tracklet) const;
    void raiseBound(int leaf, Cost bound);
    std::size_t bytes() const { return m_groups.size() * sizeof(Group); }

private:
    void build(int position, std::span<Group> leaves, int depth);

    const index::Chunk& m_chunk;
    bool m_splitsSpace;
    std::vector<Group> m_groups;
    /// Both sorted.
    std::vector<std::uint32_t> m_rootKeys;
    std::vector<std::pair<TrackletId, int>> m_rootsByTracklet;
};

} // namespace stakeout::search

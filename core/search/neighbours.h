#pragma once

#include "index/track_reader.h"

namespace stakeout::search {

/// A direct-mapped cache of who is around a run, so that its ticks do not each look through a whole crowd.
class NeighbourCache {
public:
    /// The other entities' runs that may come within `gap` of an observation's run, as positions in its chunk. The gap
    /// must be the same in every call.
    const std::vector<std::uint32_t>& of(const index::Observation& inRun, float gap) {
        const index::Run* runs = inRun.chunk->layout().runs.data();
        const Key key{inRun.chunk->position(), inRun.run - runs};
        m_entries.resize(capacity);
        Entry& entry = m_entries[std::size_t(key.second) % capacity];
        if (entry.key != key) {
            entry.key = key;
            entry.neighbours.clear();
            for (const index::Run& other : inRun.chunk->runsAround(inRun.run->span)) {
                if (other.slice != inRun.run->slice && !areApart(*inRun.run, other, gap)) {
                    entry.neighbours.push_back(std::uint32_t(&other - runs));
                }
            }
        }
        return entry.neighbours;
    }

private:
    static constexpr std::size_t capacity = 251;
    using Key = std::pair<int, std::ptrdiff_t>;
    struct Entry {
        Key key{-1, 0};
        std::vector<std::uint32_t> neighbours;
    };

    std::vector<Entry> m_entries;
};

} // namespace stakeout::search

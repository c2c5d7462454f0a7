#pragma once

#include "query/query.h"

namespace stakeout::query {

/// A simple temporal network: what the edges imply about the time between every two nodes, leaving aside the soft
/// ends of `later`. Nodes are positions in Query::nodes.
class TimeBounds {
public:
    explicit TimeBounds(const Query& query);

    /// The most by which `to` can come after `from`. Infinite if no path joins them.
    Seconds most(int from, int to) const { return m_most[from * m_count + to]; }
    /// The least by which `to` must come after `from`. Negative if it may come first.
    Seconds least(int from, int to) const { return -most(to, from); }
    bool areSimultaneous(int a, int b) const;
    /// False if no instants satisfy all the edges. The bounds then mean nothing.
    bool isConsistent() const;

private:
    void tighten(int from, int to, Seconds bound);

    int m_count;
    std::vector<Seconds> m_most;
};

} // namespace stakeout::query

#pragma once

#include "query/query.h"
#include "scene/probability.h"

#include <map>

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::search {

/// What it costs for a tracklet to be an identity: nothing if it is confirmed, and else what Follow makes of it.
class IdentityCosts {
public:
    /// It reads the archive's newest verdicts. Throws Error if the name could mean several identities.
    IdentityCosts(const index::Index& index, const query::IdentityCondition& condition);

    /// False if the archive has no such identity.
    bool isKnown() const { return m_isKnown; }
    /// Videos are positions in the index's catalogue.
    Cost of(int video, TrackletId tracklet) const {
        const auto found = m_costs.find({video, tracklet});
        return found != m_costs.end() ? found->second : impossible;
    }
    Cost leastIn(int video) const {
        const auto found = m_leastCosts.find(video);
        return found != m_leastCosts.end() ? found->second : impossible;
    }

private:
    bool m_isKnown = false;
    std::map<std::pair<int, TrackletId>, Cost> m_costs;
    std::map<int, Cost> m_leastCosts;
};

} // namespace stakeout::search

#pragma once

#include "search/suppression.h"

#include <string>

namespace stakeout::search {

/// The assigned nodes that caused a failure. Changing any other node cannot mend it, except by costing less.
struct ConflictSet {
    /// Those for which any other observation might.
    NodeSet byTick = 0;
    /// Those for which only an observation of another track might, as with a conflict of identity.
    NodeSet byTrack = 0;
    /// Whether returns that suppress groundings had a part in it.
    bool bySuppression = false;

    bool operator==(const ConflictSet&) const = default;
    ConflictSet operator|(ConflictSet other) const {
        return {byTick | other.byTick, byTrack | other.byTrack, bySuppression || other.bySuppression};
    }
};

/// All that identity and suppression can tell of an observation.
inline auto trackOf(const index::Observation& observation) {
    const index::Run& run = *observation.run;
    return std::tuple(sliceKeyOf(observation), run.tracklet.value, run.identityCost);
}

/// Nogood recording, for the partial groundings of one depth. It keeps the extra cost that the search below one met,
/// under the values of its conflict set. The same search would otherwise be repeated for every tick of the other nodes.
class Nogoods {
public:
    struct Nogood {
        ConflictSet conflicts;
        Cost penalty = 0;
    };
    /// A partial grounding, and the returns that show its entities.
    struct Context {
        const Grounding& grounding;
        const std::vector<const Coverage*>& showing;
    };

    void clear();
    /// The conflict set must hold only assigned nodes.
    void add(const Context& context, const Nogood& nogood);
    /// One that applies, with a penalty over `slack`.
    std::optional<Nogood> find(const Context& context, Cost slack);

private:
    const std::string& keyOf(const Context& context, ConflictSet conflicts);

    /// The conflict sets that have been met, each with its penalties.
    std::vector<std::pair<ConflictSet, std::unordered_map<std::string, Cost>>> m_tables;
    std::size_t m_count = 0;
    std::string m_key;
};

} // namespace stakeout::search

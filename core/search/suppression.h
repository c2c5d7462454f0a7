#pragma once

#include "search/scorer.h"

#include <memory>

namespace stakeout::search {

/// One entity within one chunk. Unlike an Observation, it outlasts the reader that it came from.
enum class SliceKey : std::int64_t {};

inline SliceKey sliceKeyOf(int chunk, std::uint32_t slice) {
    return SliceKey(std::int64_t(chunk) << 32 | slice);
}

inline SliceKey sliceKeyOf(const index::Observation& observation) {
    return sliceKeyOf(observation.chunk->position(), observation.run->slice);
}

/// What suppression needs to know of a grounding: the subject's tick, and an entity for each node.
struct Seed {
    Seed() = default;
    Seed(const CompiledQuery& compiled, const Grounding& grounding);

    Tick tick = 0;
    SliceKey subject{};
    std::vector<SliceKey> entities;
};

/// The groundings that one return suppresses: those whose subject lies in its span, and all of whose entities it shows.
class Coverage {
public:
    struct Entry {
        SliceKey entity{};
        /// The nodes that it may ground.
        NodeSet roles = 0;
        /// Whether a grounding with it as the subject is suppressed whatever its other entities are.
        bool isActor = false;
    };

    Coverage(const CompiledQuery& compiled, TickSpan span, std::vector<Entry> entries);

    /// Whether grounding a node with an entity leaves the grounding open to suppression.
    bool shows(int node, SliceKey entity) const;

private:
    friend class SuppressionSet;

    TickSpan m_span;
    int m_subject;
    /// One node for each entity of the query. The others follow from these.
    NodeSet m_leadNodes;
    /// By entity.
    std::vector<Entry> m_entries;
};

/// The state of greedy non-maximum suppression: the coverage of the better returns.
class SuppressionSet {
public:
    void add(const std::shared_ptr<const Coverage>& coverage);

    bool suppresses(const Seed& seed) const;
    /// Whether one return suppresses every grounding of a subject throughout a span.
    bool suppressesAll(SliceKey subject, TickSpan span) const;
    /// Appends the returns that show a subject throughout a span, and so suppress some of its groundings.
    void findShowing(SliceKey subject, TickSpan span, std::vector<const Coverage*>& found) const;

private:
    struct Showing {
        std::shared_ptr<const Coverage> coverage;
        bool isActor = false;
    };

    std::span<const Showing> showing(SliceKey subject) const;

    std::unordered_map<SliceKey, std::vector<Showing>> m_bySubject;
};

} // namespace stakeout::search

#pragma once

#include "search/duration.h"
#include "search/pattern.h"

namespace stakeout {

/// A spot for each node.
using Grounding = std::vector<Spot>;

/// Durations are slow to work out, so the tree leaves them to the full graph.
enum class Durations : std::uint8_t { Counted, LeftOut };

/// The factors of a pattern's score, and lower bounds on them for whole runs. Nodes are positions in the pattern.
/// The `add` functions return whether the tally is still within its limit.
class Scorer {
public:
    Scorer(const Pattern& pattern, TrackReader& reader) : m_pattern(pattern), m_reader(reader) {}

    const Pattern& pattern() const { return m_pattern; }
    TrackReader& reader() const { return m_reader; }

    /// What a node asks of one instant.
    bool addNode(int node, const Spot& spot, Tally& tally) const;
    bool addNodeDuration(int node, const Spot& spot, Tally& tally) const;
    /// `same entity`, or being different things. It depends on the two runs alone.
    bool addIdentity(int a, const Spot& spotA, int b, const Spot& spotB, Tally& tally) const;
    /// The other relations between two nodes.
    bool addRelations(int a, const Spot& spotA, int b, const Spot& spotB, Tally& tally,
                      Durations durations = Durations::Counted) const;
    /// Every factor.
    bool addAll(const Grounding& grounding, Tally& tally) const;
    /// The factors that can change as a whole grounding slides through time, without durations.
    bool addInstant(const Grounding& grounding, Tally& tally) const;

    /// Without its duration.
    Cost leastNodeCost(int node, const Spot& inRun) const;
    Cost leastRelationsCost(int a, const Run& runA, int b, const Run& runB) const;

private:
    bool addConditions(const NodeTest& node, const Spot& spot, bool lastingOnly, Tally& tally) const;
    bool addSpatial(const EdgeTest& edge, const Spot& from, const Spot& to, Tally& tally) const;
    bool addEdge(const EdgeTest& edge, const Spot& from, const Spot& to, Tally& tally, Durations durations) const;
    Cost absenceCost(const ClassTest& absent, const Spot& spot) const;

    const Pattern& m_pattern;
    TrackReader& m_reader;
    mutable DurationMemo m_durations;
};

} // namespace stakeout

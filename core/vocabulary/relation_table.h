#pragma once

#include "scene/tick.h"
#include "vocabulary/near.h"
#include "vocabulary/relation.h"
#include "vocabulary/terms.h"

#include <optional>
#include <span>

namespace stakeout::vocabulary {

/// An entity's box at one tick, in pixels.
struct EntityBox {
    BodyBox box;
    Kind kind = Kind::Person;

    /// Its body size, in pixels. Scores measure every distance in this unit.
    float size() const { return bodySize(box, kind); }
};

/// One entity at one tick, as a relation's score sees it. Search reads it from the index, and query by example from
/// the picked tracks.
class EntityView : public EntityBox {
public:
    /// The same entity so many ticks later, or earlier if negative. Nothing where it does not exist.
    virtual std::optional<EntityBox> after(Tick ticks) const = 0;
    virtual float probability(Attribute attribute) const = 0;

protected:
    explicit EntityView(const EntityBox& now) : EntityBox(now) {}
    ~EntityView() = default;
};

/// What is known of two runs (a few seconds of track each), or of two groups of runs, without pairing their boxes.
struct RunPair {
    /// At no two of their ticks is the gap between the boxes' outlines smaller than this, in body sizes.
    float minGap = 0;
    /// Nor is the distance between their centres, or between their feet, larger than this. Often it is not known.
    std::optional<float> maxDistance;
    Kind from = Kind::Person;
    Kind to = Kind::Person;
    /// Their centres are at least this far apart, and their feet this far up or down. Zero where it is not known.
    float minDistance = 0;
    float minRise = 0;
};

/// Whether a relation's score stays the same when its two nodes are swapped. Search tries the two ends of a symmetric
/// relation in one order only. A directed one is drawn with a tip at `to`.
enum class Symmetry : std::uint8_t { Symmetric, Directed };

/// Where an edge has several relations, the last of their styles in this list is drawn.
enum class LineStyle : std::uint8_t { Solid, DashDot, Dashed };

/// All that Stakeout knows of one relation. The texts are English, and are translated where they are shown.
struct RelationSpec {
    Relation relation;
    /// As query files and JSON spell it.
    const char* name;
    Symmetry symmetry;

    // Scoring. Only spatial relations have these, and each needs the first three.

    /// costOf() the probability that the relation holds: 0 if certain, `impossible` if not at all.
    Cost (*cost)(const EntityView& from, const EntityView& to, const Nearness& nearness) = nullptr;
    /// Must never exceed `cost` at any ticks of the two runs, or search loses matches. Zero is always safe.
    Cost (*lowerBound)(const RunPair& runs, const Nearness& nearness) = nullptr;
    /// A guess at the share of all pairs for which it holds, given the share that are near. It affects only speed.
    double (*selectivity)(double nearShare) = nullptr;
    /// Optional: an attribute whose probabilities at the two ends are factors of its own. It lets search skip chunks.
    std::optional<Attribute> needsOfBoth;

    // Editing. All three are optional.

    /// A relation that cannot hold at the same time, and whose entry names this one in turn.
    std::optional<Relation> opposite;
    /// Set if it cannot hold between two instants of one entity: the error, with %1 for the nodes' names.
    const char* sameEntityError = nullptr;
    /// Query by example draws it, in place of `near`, between entities that pass this and for which it probably holds.
    bool (*suggestFor)(const EntityView& from, const EntityView& to) = nullptr;

    // Wording.

    /// On its chip in the inspector and on the edge.
    const char* title = nullptr;
    /// The chip's tooltip.
    const char* meaning = nullptr;
    /// Completes "`from` is ...", with %1 for `to`. Every spatial relation has one.
    const char* phrase = nullptr;
    /// Optional, and used in place of `phrase` on an edge with `later`. They complete "`to` is ...": the first with %1
    /// for `from`, and the second where both are one entity.
    const char* laterPhrase = nullptr;
    const char* laterSelfPhrase = nullptr;

    // Drawing.

    /// A file in resources/icons, without ".svg".
    const char* icon = nullptr;
    LineStyle line = LineStyle::Solid;
    /// In place of an arrowhead.
    bool diamondTip = false;

    bool isSpatial() const { return cost != nullptr; }
};

/// In the order of Relation.
std::span<const RelationSpec> relationTable();

inline const RelationSpec& specOf(Relation relation) {
    return relationTable()[std::size_t(relation)];
}

} // namespace stakeout::vocabulary

#pragma once

#include "synthetic/generator.h"
#include "vocabulary/terms.h"
#include "vocabulary/tick.h"

namespace stakeout {

/// An event, as an example of concepts.
struct Occurrence {
    std::optional<Attribute> attribute;
    bool showsNearness = false;
    /// It then teaches nothing, for or against.
    bool isWithheld = false;
    /// Set where only things of this kind can be the one that it is about.
    std::optional<Kind> subject;
    TickSpan span;
    Box box;
};

/// One video to learn from.
struct Specimen {
    TrackedVideo tracked;
    std::vector<Occurrence> occurrences;
    /// For each tracklet, the true thing that it is a piece of. Nothing for a false track.
    std::vector<std::optional<std::size_t>> identities;
};

Specimen specimenOf(TrackedVideo tracked, const std::vector<Event>& events, const QStringList& withheld);

/// A specimen is seen in this many variations.
inline constexpr int variationCount = 16;

/// The same specimen mirrored, played backwards, stretched, or as a faulty tracker would have reported it.
/// Variation 0 is the specimen as it is.
Specimen varied(const Specimen& specimen, int variation, std::uint32_t seed);

} // namespace stakeout

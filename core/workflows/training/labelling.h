#pragma once

#include "vocabulary/excerpt.h"
#include "workflows/training/specimen.h"

namespace stakeout {

// Events say where and when, but not who. These work out who, and turn that into examples for each classifier.

/// Of the instants that show none of the family's attributes, one in `thinning` is kept, and weighs as much more.
Examples attributeExamples(Family family, const Excerpt& excerpt, const Specimen& specimen, int thinning);
/// The excerpt is of the specimen's own tracklets.
Examples identityExamples(const Excerpt& excerpt, const Specimen& specimen);

/// A thing is near its closest partner in an event, and is taken not to be once that partner is moved a few body sizes
/// off.
std::array<Examples, pairingCount> nearExamples(const Excerpt& excerpt, const Specimen& specimen);

} // namespace stakeout

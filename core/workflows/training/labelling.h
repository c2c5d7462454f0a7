#pragma once

#include "vocabulary/excerpt.h"
#include "workflows/training/training_video.h"

namespace stakeout::workflows {

// Events say where and when, but not who. These work out who, and turn that into examples for each classifier.

/// Of the instants that show none of the family's attributes, one in `thinning` is kept, and weighs as much more.
vocabulary::Examples attributeExamples(vocabulary::Family family, const vocabulary::Excerpt& excerpt,
                                       const TrainingVideo& trainingVideo, int thinning);
/// The excerpt is of the training video's own tracklets.
vocabulary::Examples identityExamples(const vocabulary::Excerpt& excerpt, const TrainingVideo& trainingVideo);

/// Where the events of one momentary attribute begin and end, from the instant at which search would find them. The
/// excerpt has been described.
vocabulary::Examples extentExamples(vocabulary::Attribute attribute, Kind kind, const vocabulary::Excerpt& excerpt,
                                    const TrainingVideo& trainingVideo);

/// An entity is near its closest partner in an event, and is taken not to be once that partner is moved a few body
/// sizes off.
std::array<vocabulary::Examples, vocabulary::pairingCount> nearExamples(const vocabulary::Excerpt& excerpt,
                                                                        const TrainingVideo& trainingVideo);

} // namespace stakeout::workflows

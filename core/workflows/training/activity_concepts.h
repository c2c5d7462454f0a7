#pragma once

#include "vocabulary/terms.h"

namespace stakeout::workflows {

/// The attribute that events of an activity are examples of. An activity may also be named as the attribute is.
std::optional<vocabulary::Attribute> attributeShownBy(const QString& activity);
/// Whether the entities in an activity's events are examples of `near`.
bool showsNearness(const QString& activity);

/// What an attribute becomes when the picture is mirrored, and when time runs backwards.
vocabulary::Attribute mirrored(vocabulary::Attribute attribute);
vocabulary::Attribute reversed(vocabulary::Attribute attribute);

} // namespace stakeout::workflows

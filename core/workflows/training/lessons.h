#pragma once

#include "vocabulary/terms.h"

namespace stakeout {

/// The attribute that events of an activity are examples of. An activity may also be named as the attribute is.
std::optional<Attribute> attributeShownBy(const QString& activity);
/// Whether the things in an activity's events are examples of `near`.
bool showsNearness(const QString& activity);

/// What an attribute becomes when the picture is mirrored, and when time runs backwards.
Attribute mirrored(Attribute attribute);
Attribute reversed(Attribute attribute);

} // namespace stakeout

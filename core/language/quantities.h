#pragma once

#include "language/cursor.h"

// Numbers and lengths of time. Each function leaves the cursor where it was if it finds none.
namespace stakeout::language {

/// In digits or in words.
std::optional<double> takeNumber(Cursor& cursor);
/// "30 s", "half a minute", "a few seconds". Refuses more than a query can span.
std::optional<Seconds> takeDuration(Cursor& cursor);
/// "for at least a minute", "longer than 10 s", "two minutes or more".
std::optional<Seconds> takeLeastDuration(Cursor& cursor);
/// "up to 10 s", "5 to 10 s", "about a minute": what goes before "later" or "after".
std::optional<query::TimeWindow> takeWindow(Cursor& cursor);
/// "30 s later", "within a minute", "soon afterwards".
std::optional<query::TimeWindow> takeDelay(Cursor& cursor);

/// From a time on, for as long as one would still call it the same episode.
query::TimeWindow windowFrom(Seconds least);

} // namespace stakeout::language

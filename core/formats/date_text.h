#pragma once

#include "scene/video.h"

namespace stakeout::formats {

/// Which comes first in a date such as 03/05/2018.
enum class DateOrder : std::uint8_t { Unknown, DayFirst, MonthFirst };

/// The order that a date gives away by a day above 12.
DateOrder dateOrderOf(const QString& text);

/// Reads a date and time as people and spreadsheets write them. One with no offset is in `timeZone`, an IANA name or
/// empty for UTC. Throws Error if it is unreadable or could be either of two days.
UtcTime timeFromText(const QString& text, const QString& timeZone = {}, DateOrder order = DateOrder::Unknown);

/// ISO 8601 in UTC, with milliseconds only if there are any, and no "Z".
QString isoTextOf(UtcTime time);

} // namespace stakeout::formats

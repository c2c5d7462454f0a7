#pragma once

#include "search/compiled_query.h"

namespace stakeout::search {

/// The nodes whose class is a factor of the score. An entity pays for a class once, however many nodes show it: at the
/// subject, or else at the first that asks for it. A narrower class pays for the broad one too.
NodeSet classPayersOf(const CompiledQuery& compiled);

} // namespace stakeout::search

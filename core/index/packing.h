#pragma once

#include "index/stretch.h"

namespace stakeout {

class Excerpt;

/// Packs the things of a described excerpt, as far as they lie in `span`, into runs and columns.
StretchContents pack(const Excerpt& excerpt, TickSpan span);

} // namespace stakeout

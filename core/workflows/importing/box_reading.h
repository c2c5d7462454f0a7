#pragma once

#include "workflows/importing/notices.h"
#include "workflows/importing/plan.h"

namespace stakeout::workflows {

/// Settles what the numbers of a source's boxes mean, and the picture's size if nothing has given it. Where the boxes
/// make more sense read another way, a notice names the option for that.
void settleBoxes(PlannedVideo& planned, formats::SourceVideo& source, const formats::RowStore& rows,
                 const ImportOptions& options, ImportNotices& notices);

} // namespace stakeout::workflows

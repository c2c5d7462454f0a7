#pragma once

#include "formats/track_set.h"
#include "workflows/import.h"

namespace stakeout::workflows {

/// Names the classes that files gave as numbers, for the videos from `firstVideo` on: by the user's list, a list that
/// lies with the file, or the numbering that its tool is likeliest to have used.
void nameNumberedClasses(formats::TrackSet& tracks, std::size_t firstVideo, const ImportOptions& options,
                         const Progress& progress);

} // namespace stakeout::workflows

#pragma once

#include "media/footage.h"
#include "workflows/importing/sources.h"

namespace stakeout::workflows {

/// A video as it will be stored, and where its boxes are.
struct PlannedVideo {
    Video video;
    /// Null for a video that is listed and has no tracks.
    const formats::SourceVideo* source = nullptr;
    /// Nothing gave its size or its length, so the boxes' extent stands in.
    bool sizeGuessed = false;
    bool lengthGuessed = false;
    std::optional<media::Footage> footage;
};

/// Settles each video's name, rate, size, length and start: from the footage, the list, the options and the track
/// file, in that order. It tells `progress` where they disagree.
std::vector<PlannedVideo> planImport(ImportSources& sources, const ImportOptions& options, const Progress& progress);

/// The video with its tracklets, which the tracker makes of any boxes that have no id, and the footage
/// gives their colours.
TrackedVideo trackedVideoOf(const PlannedVideo& planned, const formats::TrackSet& tracks, const Progress& progress);

} // namespace stakeout::workflows

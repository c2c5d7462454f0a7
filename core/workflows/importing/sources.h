#pragma once

#include "formats/track_set.h"
#include "workflows/import.h"

namespace stakeout::workflows {

/// All that the files of one import hold.
struct ImportSources {
    formats::TrackSet tracks;
    /// Where zip files are unpacked for a moment.
    QString scratchFolder;
    std::vector<Video> listedVideos;
    /// The videos.csv files that `listedVideos` came from.
    QStringList lists;
    std::vector<Event> events;
};

void readImportSources(ImportSources& sources, const QStringList& paths, const ImportOptions& options,
                       const Progress& progress);

} // namespace stakeout::workflows

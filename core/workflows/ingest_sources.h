#pragma once

#include "archive/records.h"
#include "media/clock_reading.h"
#include "scene/progress.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace stakeout::workflows {

/// A video file or a folder of images that is to be ingested.
struct FootageSource {
    /// Absolute.
    QString path;
    /// What the archive calls it, unless that name is taken.
    QString name;
    /// The rate that a sequence's seqinfo.ini gives.
    std::optional<double> fps;
    archive::FileStamp stamp;
    /// It is a folder of images that is named after the folder above it.
    bool isInNamedFolder = false;
    /// Set by planIngest.
    QString camera;
    /// The user has said which camera it is, so that holds even if the archive has it under another.
    bool cameraIsUsers = false;
    /// The same for the files of a camera that may be tracked together. Nothing if its path has no time.
    std::optional<UtcTime> reelStart;
};

/// Each file named, and the footage in and below each folder, by path. Image sequences count only under a folder that
/// has no videos, where they cannot be a recorder's thumbnails, or as ZoneMinder's events. Throws Error for a path that
/// has nothing to ingest.
std::vector<FootageSource> findFootage(const QStringList& paths, const Progress& progress = {});

/// The same, but a path with nothing to ingest is passed over.
std::vector<FootageSource> footageIn(const QStringList& paths, const Progress& progress = {});

} // namespace stakeout::workflows

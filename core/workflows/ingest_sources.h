#pragma once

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
    qint64 bytes = 0;
};

/// Each file named, and the footage in and below each folder, by path. Image sequences count only under a folder that
/// has no videos, where they cannot be a recorder's thumbnails. Throws Error for a path that has nothing to ingest.
std::vector<FootageSource> findFootage(const QStringList& paths, const Progress& progress = {});

/// What is left of a name without its dates, times and counters, so that a recorder's successive files share it.
/// If nothing is left, the nearest folder that has something.
QString cameraOf(const FootageSource& source);

} // namespace stakeout::workflows

#pragma once

#include "scene/progress.h"
#include "scene/video.h"

#include <QStringList>

#include <memory>

namespace stakeout {

/// Rebuilds whatever part of an archive's index is stale or missing. Call it after adding or removing videos.
void updateIndex(const QString& archivePath, const Progress& progress = {});

/// What search reads of an archive, as it was when opened. Any number of threads may share one.
class Index {
public:
    /// Updates the index first. For a read-only archive, what is missing is built in a temporary file.
    explicit Index(const QString& archivePath, const Progress& progress = {});
    ~Index();

    QString archivePath() const;
    const std::vector<Video>& videos() const;
    /// The labels and the narrower classes that the archive has.
    QStringList labels() const;
    QStringList classes() const;
};

} // namespace stakeout

#pragma once

#include "workflows/ingest.h"
#include "workflows/ingest_sources.h"

namespace stakeout::workflows {

struct IngestPlan {
    /// Each with its camera, in natural order of path.
    std::vector<FootageSource> sources;
    /// The time in each path that has one, also of the footage that is only in the archive.
    std::map<QString, media::ClockReading> namedTimes;
    /// What was a guess, or could not be worked out.
    QStringList notices;

    std::optional<media::ClockReading> namedTime(const QString& path) const;
};

/// Works out cameras and starts from the paths of the sources and of the archive's footage together. It opens no
/// footage and changes nothing, and the archive need not exist. Throws Error for a pattern that fits no source.
IngestPlan planIngest(const QString& archivePath, std::vector<FootageSource> sources, const IngestOptions& options);

} // namespace stakeout::workflows

#pragma once

#include "workflows/ingest_plan.h"

namespace stakeout::workflows {

// Each takes all the videos of one camera, and changes only their starts.

/// Reads the times in their paths again, in the camera's zone. A start that the user set stays. Files in the hour
/// that autumn repeats go where they were written, or else where they continue a neighbour.
void readStartsAgain(std::vector<Video>& videos, const IngestPlan& plan, const QString& timeZone,
                     const QString& earlierTimeZone, const Progress& progress);

/// One of the files that follow the user's start.
struct ChainLink {
    QString path;
    /// Empty if it could not be read, so that its length is not known.
    QString video;
};

/// Lays files end to end from `start`. Footage that has gone since it was ingested keeps its place among them.
void chainStarts(std::vector<Video>& videos, const std::vector<ChainLink>& links, UtcTime start, const IngestPlan& plan,
                 const Progress& progress);

} // namespace stakeout::workflows

#pragma once

#include "workflows/ingest_plan.h"

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// Gives the cameras of these files the user's zone, and their videos, old and new, the starts that follow from it.
/// Nothing is changed where there is nothing new to go by.
void settleClocks(archive::Archive& archive, const IngestPlan& plan, const std::vector<IngestedFile>& files,
                  const IngestOptions& options, const Progress& progress);

/// Gives a camera, which may be new, that zone, and reads the starts of its videos again if it had another.
void moveToTimeZone(archive::Archive& archive, const QString& camera, const QString& timeZone, const IngestPlan& plan);

/// The user's zone, or else the camera's.
QString timeZoneFor(const QString& camera, const std::vector<Camera>& cameras, const IngestOptions& options);

} // namespace stakeout::workflows

#pragma once

#include "workflows/ingest.h"

namespace stakeout::workflows {

/// Ingests the footage of stored videos with `replace`. What is missing is reported as failed, and keeps its tracks.
IngestReport trackAgain(const QString& archivePath, const QStringList& footage, IngestOptions options,
                        const Progress& progress = {});

} // namespace stakeout::workflows

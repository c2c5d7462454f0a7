#pragma once

#include "workflows/ingest.h"

namespace stakeout::workflows {

/// What a watch has just added.
struct WatchNews {
    /// Only the files that were ingested or failed.
    IngestReport report;
    /// For each saved query that has any: its returns, other than weak ones, in the videos added since the watch began.
    std::map<QString, int> newReturns;

    /// The counts in one line.
    QString summary() const;
};

struct WatchPace {
    std::chrono::milliseconds betweenLooks{1000};
    /// How long a file must have stayed as it is to count as finished.
    std::chrono::milliseconds rest{5000};
    std::chrono::milliseconds beforeRetry{300'000};
};

/// Follows a recorder's folders, and ingests each file once it is finished. All that it knows of its earlier runs is in
/// the archive. A folder or an archive that goes away is waited for. It returns when it is stopped.
/// Throws Error if the options, the archive or the detector cannot be used at the start.
void watchFootage(const QString& archivePath, const QStringList& paths, IngestOptions options,
                  const std::function<void(const WatchNews&)>& onNews, const Progress& progress, WatchPace pace = {});

} // namespace stakeout::workflows

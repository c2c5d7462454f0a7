#pragma once

#include "scene/progress.h"

#include <QStringList>

namespace stakeout::workflows {

struct MergeOptions {
    /// Lets a source's video take the place of other content of the same name. Marks stay with their footage.
    bool replace = false;
};

struct MergeReport {
    int videosAdded = 0;
    int videosUnchanged = 0;
    int marksAdded = 0;
    int marksCleared = 0;
    int queriesAdded = 0;
    int correctionsTaken = 0;
    int identitiesTaken = 0;
    int casesTaken = 0;

    QString summary() const;
};

/// Copies archives into one, which is created if absent, and updates its index. The sources are not changed, and
/// merging one again, or back, adds nothing. Of what one person did to a volume, marking or clearing, the later act
/// holds. A different query or evaluation under a name that is taken arrives as "name (2)", and the query's marks with
/// it. Different footage under one name is renamed as ingest would. Any other difference under one video's name is a
/// VideoConflict; the archives merged before it are kept.
MergeReport mergeArchives(const QString& targetPath, const QStringList& sourcePaths, const MergeOptions& options = {},
                          const Progress& progress = {});

} // namespace stakeout::workflows

#pragma once

#include "scene/progress.h"

#include <QHash>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

struct MergedQueries {
    /// The target's name for each of the source's queries.
    QHash<QString, QString> names;
    int added = 0;
};

/// Copies the queries that the target lacks, and the versions of those that it has, whatever number either archive has
/// put after their names.
MergedQueries mergeQueries(archive::Archive& target, const archive::Archive& source, const Progress& progress);
void mergeEvaluations(archive::Archive& target, const archive::Archive& source);

} // namespace stakeout::workflows

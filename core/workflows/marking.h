#pragma once

#include "query/query.h"

namespace stakeout {

class Archive;

struct MarkingReport {
    QString query;
    int relevant = 0;
    int irrelevant = 0;
    /// How many of them took the place of an earlier mark.
    int replaced = 0;
};

/// Stores all the marks of a marks.csv under a query, or none of them. `author` is for rows that name nobody.
MarkingReport markFromFile(Archive& archive, const Query& query, const QString& path, const QString& author);

} // namespace stakeout

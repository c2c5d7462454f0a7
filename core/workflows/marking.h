#pragma once

#include "query/query.h"
#include "workflows/mark_edits.h"

#include <functional>

namespace stakeout::workflows {

/// Works out an edit from a query's marks as the archive has them. The marks' `query` need not be set.
using MarkPlan = std::function<MarkEdit(const std::vector<Mark>& marks)>;

struct Marking {
    /// The name that the query's marks are kept under.
    QString query;
    MarkEdit undo;
};

/// How the window and the command line mark: in one transaction, with the query kept so that it is known again.
Marking markUnder(archive::Archive& archive, const query::Query& query, const MarkPlan& plan);

struct MarkingReport {
    QString query;
    int relevant = 0;
    int irrelevant = 0;
    /// How many of them took the place of an earlier mark.
    int replaced = 0;
};

/// Stores all the marks of a marks.csv under a query, or none of them. `author` is for rows that name nobody.
MarkingReport markFromFile(archive::Archive& archive, const query::Query& query, const QString& path,
                           const QString& author);

} // namespace stakeout::workflows

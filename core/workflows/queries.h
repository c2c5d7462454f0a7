#pragma once

#include "query/query.h"

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// What QUERY on the command line means: a query file, or else the name of a saved query, or else of a template.
/// The result has the name that its marks are kept under. Throws Error if it is none of them.
query::Query resolveQuery(const archive::Archive& archive, const QString& fileOrName);
/// The same for a file that the user says is an edit of the archive's query of its name.
query::Query resolveEditedQuery(const QString& file);

// Each of these returns the name that the query is kept under: see QueryRegister.

/// Records a query that is about to be marked, so that its marks can always be traced to a graph. It is saved too,
/// unless it is saved already or is a template as shipped. An unnamed one is given a free name.
QString keepQueryForMarks(archive::Archive& archive, query::Query query);
/// Takes the place of the saved graph of the same query, and never of another's.
QString saveQuery(archive::Archive& archive, query::Query query);
/// Makes a file that a query has just been written to count as that query, if the archive has it.
QString rememberQueryFile(archive::Archive& archive, query::Query query, const QString& path);

} // namespace stakeout::workflows

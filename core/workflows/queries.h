#pragma once

#include "query/query.h"

namespace stakeout {

class Archive;

/// What QUERY on the command line means: a query file, or else the name of a saved query, or else of a template.
/// The result has a name, which its marks are kept under. Throws Error if it is none of them.
Query resolveQuery(const Archive& archive, const QString& fileOrName);

/// Saves a query that is about to be marked, so that its marks can always be traced to a graph, and returns the name
/// to mark under. An unnamed one is given a free name. A name that is saved already, or a template's, is left as it is.
QString keepQueryForMarks(Archive& archive, Query query);

} // namespace stakeout

#pragma once

#include "query/query.h"
#include "scene/progress.h"

#include <QByteArray>

namespace stakeout::query {

inline constexpr int queryFileVersion = 1;

/// Throws Error naming `source` and the place. Ids count from 1 in the file's order.
/// The graph may still have problems, so that an unfinished one can be opened: see validation.h.
Query queryFromJson(const QByteArray& json, const QString& source);
QByteArray queryToJson(const Query& query);

/// A query with no name takes the file's.
Query readQueryFile(const QString& path);
/// Writes an OutputFile.
void writeQueryFile(const Query& query, const QString& path, const Progress& progress = {});

/// An attribute as queries hold it: built-in ones in their own spelling, labels in lower case.
QString canonicalAttribute(const QString& text);

} // namespace stakeout::query

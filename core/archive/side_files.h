#pragma once

#include <QStringList>

namespace stakeout::archive {

/// The endings of the files that SQLite keeps beside a database. It overwrites and deletes them as it sees fit.
const QStringList& sideFileSuffixes();

/// Told by its header, so that an archive too new or too damaged to open is still recognised.
bool isDatabaseFile(const QString& path);

/// Throws Error if an archive created at `path` could be taken for another's side file.
void refuseSideFileName(const QString& path);

/// Throws Error if using an archive at `path` would destroy a database that has the name of one of its side files.
void refuseDatabaseAsSideFile(const QString& path);

} // namespace stakeout::archive

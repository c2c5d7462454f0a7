#pragma once

namespace stakeout::archive {

class Database;

/// The newest format that this release reads, and the one that it writes.
int currentFormatVersion();
/// Throws unless this is an archive that this release can read.
int checkedFormatVersion(Database& database);
/// Brings an archive, or a blank database, to the current format in one transaction.
void migrate(Database& database);
/// Shows an older archive in the current format without writing to it: all but its tracks are migrated in memory.
void migrateInMemory(Database& database);

} // namespace stakeout::archive

#pragma once

#include "archive/file_locks.h"
#include "scene/error.h"

namespace stakeout::archive {

/// SQLite's write-ahead log is indexed in shared memory, so only one machine at a time may use it.
class LogUnavailable : public Error {
    using Error::Error;
};

struct Machine {
    /// The same for all programs that share memory, as containers on one kernel do.
    QByteArray bootId;
    QString name;
};

const Machine& thisMachine();

/// Keeps other machines from the log of the archive at `path` until `file` closes. The claim is made of locks alone, so
/// it cannot outlast its program. Throws LogUnavailable, which names the machine that was first.
void claimLog(const LockableFile& file, const QString& path, const Machine& machine = thisMachine());

/// Whether a mount of that type, with those options, is a network drive whose locks other machines do not see.
bool hidesLocks(const QString& type, const QStringList& options);

} // namespace stakeout::archive

#pragma once

#include "archive/file_locks.h"

#include <QByteArray>

#include <functional>

namespace stakeout::archive {

/// For one who has found a lock taken `attempts` times. False once it is time to give up.
bool pauseForLock(int attempts);

/// What one connection does to an archive's files beyond what SQLite does: it keeps them still for a reader who cannot
/// use the log, keeps other machines away, and notices when they are taken from under it.
class FileGuard {
public:
    /// Throws LogUnavailable if the log is needed and cannot be used.
    FileGuard(const QString& path, bool isReadOnly);

    /// A reader who finds the log empty reads the main file alone, and no checkpoint alters that while this lives.
    bool readsAtRest() const { return m_readsAtRest; }
    /// Whether the main file has been written all the same.
    bool wasDisturbed() const;
    /// Since this was made.
    bool logHasChanged() const;

    /// Call it once SQLite has the log open.
    void watchLog();
    /// Whether what is committed would not be in the archive for whoever opens it next, because one of its files has
    /// been deleted, moved, replaced or copied over.
    bool isDisplaced();
    bool mainFileIsGone() const;
    /// Does nothing while anyone reads at rest.
    void checkpointUnlessRead(const std::function<void()>& checkpoint) const;

private:
    struct Status {
        std::pair<std::uint64_t, std::uint64_t> inode;
        std::pair<std::int64_t, std::int64_t> modified;
        std::int64_t size = 0;

        bool operator==(const Status&) const = default;
    };

    /// All zeros if there is no such file.
    Status statusOf(const char* suffix) const;
    Status statusOfOpenFile() const;
    void refuseAnotherFilesLog() const;
    QByteArray finishedCheckpoint() const;
    bool wasCopiedOver();

    QString m_path;
    QString m_canonicalPath;
    LockableFile m_file;
    bool m_readsAtRest = false;
    Status m_main;
    Status m_log;
    Status m_logIndex;
    QByteArray m_checkpoint;
    bool m_wasCopiedOver = false;
};

} // namespace stakeout::archive

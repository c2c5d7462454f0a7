#include "archive/file_guard.h"

#include "archive/machines.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <sys/stat.h>

#include <thread>

namespace stakeout::archive {
namespace {

// SQLite's locks and the layout of the log's index are those of https://www.sqlite.org/walformat.html.
// Each of its connections shares a range of the main file, and the last to close takes it whole to checkpoint.
constexpr ByteRange firstSharedByte{0x40000002};
constexpr ByteRange lastSharedByte{firstSharedByte.start + 509};
constexpr ByteRange logIndexInUseByte{128};
/// Not SQLite's. Readers at rest share it, and any earlier checkpoint takes it whole.
constexpr ByteRange stillnessByte{lastSharedByte.start + 1};

template <typename Status>
Status statusFrom(const struct stat& status) {
    return {{status.st_dev, status.st_ino}, {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}, status.st_size};
}

} // namespace

// SQLite's own handler backs off to 100 ms, and so would miss the short pauses of a busy writer.
bool pauseForLock(int attempts) {
    constexpr std::chrono::milliseconds interval{2};
    std::this_thread::sleep_for(interval);
    return attempts * interval < std::chrono::minutes(2);
}

FileGuard::FileGuard(const QString& path, bool isReadOnly)
    : m_path(path), m_canonicalPath(QFileInfo(path).canonicalFilePath()), m_file(m_canonicalPath) {
    using enum LockableFile::Lock;
    if (isReadOnly) {
        for (int attempts = 0; !m_file.tryLock(Shared, firstSharedByte) || !m_file.tryLock(Shared, stillnessByte);) {
            if (!pauseForLock(++attempts)) {
                throw Error(QStringLiteral("%1: %2").arg(
                    path, Text::tr("another program has kept the archive locked. Try again when it has finished.")));
            }
        }
        m_log = statusOf("-wal");
        m_readsAtRest = m_log.size == 0;
    }
    m_main = statusOfOpenFile();
    if (!m_readsAtRest) {
        m_file.tryLock(None, stillnessByte);
        claimLog(m_file, path);
        refuseAnotherFilesLog();
    }
}

FileGuard::Status FileGuard::statusOf(const char* suffix) const {
    struct stat status{};
    return stat(QByteArray(QFile::encodeName(m_canonicalPath) + suffix), &status) == 0 ? statusFrom<Status>(status)
                                                                                       : Status();
}

FileGuard::Status FileGuard::statusOfOpenFile() const {
    struct stat status{};
    fstat(m_file.descriptor(), &status);
    return statusFrom<Status>(status);
}

// A log that is in use while its archive is not belongs to a file that had this name before.
void FileGuard::refuseAnotherFilesLog() const {
    // A program that is just closing looks the same for an instant.
    constexpr int looks = 50;
    for (int look = 0;
         !m_file.othersLockIn(lastSharedByte) && LockableFile(m_canonicalPath + "-shm").othersLockIn(logIndexInUseByte);
         ++look) {
        if (look == looks) {
            throw Error(Text::tr("%1: another program still uses the archive that had this name before. Close that "
                                 "program first.")
                            .arg(m_path));
        }
        pauseForLock(look);
    }
}

bool FileGuard::wasDisturbed() const {
    return m_readsAtRest && statusOfOpenFile() != m_main;
}

bool FileGuard::logHasChanged() const {
    const Status now = statusOf("-wal");
    return now != m_log && now.size + m_log.size > 0;
}

void FileGuard::watchLog() {
    m_log = statusOf("-wal");
    m_logIndex = statusOf("-shm");
    wasCopiedOver();
}

bool FileGuard::mainFileIsGone() const {
    return statusOf("").inode != m_main.inode;
}

bool FileGuard::isDisplaced() {
    return mainFileIsGone() || statusOf("-wal").inode != m_log.inode || statusOf("-shm").inode != m_logIndex.inode ||
           wasCopiedOver();
}

/// Differs after each checkpoint, and is empty during one.
QByteArray FileGuard::finishedCheckpoint() const {
    QFile index(m_canonicalPath + "-shm");
    const QByteArray header = index.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? index.read(136) : QByteArray();
    const QByteArray salt = header.mid(32, 8);
    const QByteArray framesCopied = header.mid(96, 4);
    const QByteArray framesAttempted = header.mid(128, 4);
    return framesCopied == framesAttempted ? QByteArray(salt + framesCopied) : QByteArray();
}

// SQLite writes the main file only in a checkpoint.
bool FileGuard::wasCopiedOver() {
    const bool wasWritten = statusOfOpenFile() != m_main;
    const QByteArray before = std::exchange(m_checkpoint, finishedCheckpoint());
    m_wasCopiedOver = m_wasCopiedOver || (wasWritten && !before.isEmpty() && before == m_checkpoint);
    m_main = statusOfOpenFile();
    return m_wasCopiedOver;
}

void FileGuard::checkpointUnlessRead(const std::function<void()>& checkpoint) const {
    if (m_file.tryLock(LockableFile::Lock::Exclusive, stillnessByte)) {
        const auto unlock = qScopeGuard([this] { m_file.tryLock(LockableFile::Lock::None, stillnessByte); });
        checkpoint();
    }
}

} // namespace stakeout::archive

#include "archive/file_locks.h"

#include <QFile>

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <map>
#include <memory>
#include <mutex>

namespace stakeout::archive {
namespace {

struct flock lockRequest(LockableFile::Lock lock, ByteRange range) {
    constexpr std::array<short, 3> types{F_UNLCK, F_RDLCK, F_WRLCK};
    return {.l_type = types[std::size_t(lock)], .l_whence = SEEK_SET, .l_start = range.start, .l_len = range.length};
}

/// SQLite counts on a process having one set of locks on a file, whichever of its handles takes or frees them.
/// So they all go through one more handle, which lasts until SQLite itself closes the file.
class LockHolders {
public:
    static LockHolders& instance() {
        // Never destroyed, since a database may outlive any other static object.
        static auto* const holders = new LockHolders;
        return *holders;
    }

    std::shared_ptr<LockableFile> holderFor(int descriptor) {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<LockableFile>& holder = m_holders[inodeOf(descriptor)];
        if (!holder || holder->descriptor() < 0) {
            holder = std::make_shared<LockableFile>(QStringLiteral("/proc/self/fd/%1").arg(descriptor));
        }
        return holder;
    }

    void release(int descriptor) {
        const std::scoped_lock lock(m_mutex);
        m_holders.erase(inodeOf(descriptor));
    }

private:
    using Inode = std::pair<dev_t, ino_t>;

    static Inode inodeOf(int descriptor) {
        struct stat status{};
        fstat(descriptor, &status);
        return {status.st_dev, status.st_ino};
    }

    std::mutex m_mutex;
    std::map<Inode, std::shared_ptr<LockableFile>> m_holders;
};

int fcntlForSqlite(int descriptor, int command, ...) {
    std::va_list arguments;
    va_start(arguments, command);
    void* const argument = va_arg(arguments, void*);
    va_end(arguments);
    if (command != F_SETLK && command != F_GETLK) {
        return fcntl(descriptor, command, argument);
    }
    auto* const request = static_cast<struct flock*>(argument);
    request->l_pid = 0;
    const std::shared_ptr<LockableFile> holder = LockHolders::instance().holderFor(descriptor);
    return fcntl(holder->descriptor(), command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK, request);
}

int closeForSqlite(int descriptor) {
    LockHolders::instance().release(descriptor);
    return close(descriptor);
}

} // namespace

LockableFile::LockableFile(const QString& path) : m_descriptor(open(QFile::encodeName(path), O_RDWR | O_CLOEXEC)) {
    if (m_descriptor < 0 && errno != ENOENT) {
        m_descriptor = open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC);
    }
}

LockableFile::~LockableFile() {
    if (m_descriptor >= 0) {
        // A child that has been forked, and has not yet started its program, would otherwise keep the locks.
        tryLock(Lock::None, {0, 0});
        close(m_descriptor);
    }
}

bool LockableFile::tryLock(Lock lock, ByteRange range) const {
    struct flock request = lockRequest(lock, range);
    return fcntl(m_descriptor, F_OFD_SETLK, &request) == 0 || (errno != EAGAIN && errno != EACCES);
}

std::optional<std::int64_t> LockableFile::othersLockIn(ByteRange range) const {
    struct flock request = lockRequest(Lock::Exclusive, range);
    const bool found = range.length > 0 && fcntl(m_descriptor, F_OFD_GETLK, &request) == 0 && request.l_type != F_UNLCK;
    return found ? std::optional<std::int64_t>(request.l_start) : std::nullopt;
}

void giveSqliteOpenFileLocks() {
    sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
    system->xSetSystemCall(system, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(fcntlForSqlite));
    system->xSetSystemCall(system, "close", reinterpret_cast<sqlite3_syscall_ptr>(closeForSqlite));
}

} // namespace stakeout::archive

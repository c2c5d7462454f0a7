#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace stakeout::archive {

struct ByteRange {
    std::int64_t start = 0;
    std::int64_t length = 1;
};

/// An open file, with Linux's open-file-description locks. These last until this very handle closes, whereas a POSIX
/// lock goes as soon as its process closes any handle to the file.
class LockableFile {
public:
    enum class Lock : std::uint8_t { None, Shared, Exclusive };

    /// For writing too, where that is allowed.
    explicit LockableFile(const QString& path);
    LockableFile(const LockableFile&) = delete;
    LockableFile& operator=(const LockableFile&) = delete;
    ~LockableFile();

    /// Negative if the file could not be opened.
    int descriptor() const { return m_descriptor; }
    /// False if another handle's lock is in the way.
    bool tryLock(Lock lock, ByteRange range) const;
    /// Where one of the other handles' locks in the range starts.
    std::optional<std::int64_t> othersLockIn(ByteRange range) const;

private:
    int m_descriptor;
};

/// Makes SQLite take such locks too, so that a file dialog that looks into an archive cannot drop them.
/// See section 2.2 of https://www.sqlite.org/howtocorrupt.html. Call it once, before any database is opened.
void giveSqliteOpenFileLocks();

} // namespace stakeout::archive

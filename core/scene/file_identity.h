#pragma once

#include <QFile>

#include <optional>
#include <sys/stat.h>

namespace stakeout {

/// The same for every name of one file: symbolic links, hard links and open descriptors.
struct FileIdentity {
    dev_t device = 0;
    ino_t inode = 0;
    /// S_IFREG, S_IFIFO and so on.
    mode_t type = 0;

    bool operator==(const FileIdentity&) const = default;
};

inline FileIdentity identityInStatus(const struct stat& status) {
    return {status.st_dev, status.st_ino, status.st_mode & S_IFMT};
}

/// Nothing if there is no such file.
inline std::optional<FileIdentity> identityOfFile(const QString& path) {
    struct stat status = {};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? std::optional(identityInStatus(status))
                                                                   : std::nullopt;
}

inline std::optional<FileIdentity> identityOfDescriptor(int descriptor) {
    struct stat status = {};
    return fstat(descriptor, &status) == 0 ? std::optional(identityInStatus(status)) : std::nullopt;
}

} // namespace stakeout

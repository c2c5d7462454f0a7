#include "archive/machines.h"

#include <QCryptographicHash>
#include <QFile>
#include <QStorageInfo>
#include <QSysInfo>

#include <linux/magic.h>
#include <sys/vfs.h>

namespace stakeout::archive {
namespace {

// Far beyond the file's end lie slots, in each of which the position of a one-byte lock spells six bytes.
// The first tells machines apart, and the others hold the name.
constexpr int bytesPerSlot = 6;
constexpr int nameSlots = 11;
constexpr std::int64_t slotLength = std::int64_t(1) << (8 * bytesPerSlot);

ByteRange rangeOfSlot(int slot) {
    return {(slot + 1) * slotLength, slotLength};
}

std::int64_t positionSpelling(int slot, const QByteArray& bytes) {
    return rangeOfSlot(slot).start + bytes.leftJustified(bytesPerSlot, '\0', true).toHex().toLongLong(nullptr, 16);
}

QString claimantsName(const LockableFile& file) {
    QByteArray name;
    for (int slot = 1; slot <= nameSlots; ++slot) {
        if (const std::optional<std::int64_t> position = file.othersLockIn(rangeOfSlot(slot))) {
            name += QByteArray::fromHex(QByteArray::number(*position % slotLength, 16));
        }
    }
    return QString::fromUtf8(name.constData());
}

bool isOnMountThatHidesLocks(const LockableFile& file, const QString& path) {
    struct statfs system{};
    fstatfs(file.descriptor(), &system);
    constexpr std::array<std::uint32_t, 4> mayBeRemote{NFS_SUPER_MAGIC, CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC,
                                                       FUSE_SUPER_MAGIC};
    QFile mounts(QStringLiteral("/proc/self/mounts"));
    if (std::ranges::count(mayBeRemote, std::uint32_t(system.f_type)) == 0 || !mounts.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QString root = QStorageInfo(path).rootPath().replace(' ', "\\040");
    return std::ranges::any_of(QString::fromUtf8(mounts.readAll()).split('\n'), [&](const QString& line) {
        const QStringList fields = line.split(' ');
        return fields.value(1) == root && hidesLocks(fields.value(2), fields.value(3).split(','));
    });
}

} // namespace

const Machine& thisMachine() {
    static const Machine machine{QSysInfo::bootUniqueId(), QSysInfo::machineHostName()};
    return machine;
}

void claimLog(const LockableFile& file, const QString& path, const Machine& machine) {
    if (isOnMountThatHidesLocks(file, path)) {
        throw LogUnavailable(Text::tr("%1: this network drive keeps its locks from other machines, so the archive "
                                      "cannot be changed safely. Mount it with locks, or work on a local copy.")
                                 .arg(path));
    }
    // Locking before looking means that of two machines that come at once, at most one goes on.
    const std::int64_t own = positionSpelling(0, QCryptographicHash::hash(machine.bootId, QCryptographicHash::Md5));
    file.tryLock(LockableFile::Lock::Shared, {own});
    if (file.othersLockIn({rangeOfSlot(0).start, own - rangeOfSlot(0).start}) ||
        file.othersLockIn({own + 1, rangeOfSlot(1).start - own - 1})) {
        throw LogUnavailable(Text::tr("%1: the archive is in use on the machine \"%2\", and only one machine at a time "
                                      "may change it. Close it there, or work in an archive of your own and merge.")
                                 .arg(path, claimantsName(file)));
    }
    const QByteArray name = machine.name.toUtf8();
    for (int part = 0; part < nameSlots && part * bytesPerSlot < name.size(); ++part) {
        file.tryLock(LockableFile::Lock::Shared,
                     {positionSpelling(part + 1, name.mid(qsizetype(part) * bytesPerSlot))});
    }
}

bool hidesLocks(const QString& type, const QStringList& options) {
    const QStringList local{"nolock", "local_lock=all", "local_lock=posix", "nobrl"};
    return type == "fuse.sshfs" || type == "fuse.rclone" ||
           std::ranges::any_of(local, [&](const QString& option) { return options.contains(option); });
}

} // namespace stakeout::archive

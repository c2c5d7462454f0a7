#include "media/footage_hashes.h"

#include "media/backend.h"
#include "media/frame_index.h"
#include "media/sha256.h"

#include <QFile>

namespace stakeout::media {

std::int32_t packetCount(const Footage& footage) {
    return std::int32_t(footage.index().frameOfPacket.size());
}

QByteArray packetsSha256(const Footage& footage, std::int32_t count, const Progress& progress) {
    Sha256 hash;
    videoBackend().visitPackets(footage.path(), count, [&](QByteArrayView packet) {
        progress.throwIfCancelled();
        hash.add(packet);
    });
    return hash.result();
}

// The earlier file's length is not known, so each one between the key frames around its end is tried.
bool startsWithFile(const Footage& footage, const QByteArray& sha256, Frame lastFrame, const Progress& progress) {
    constexpr qint64 mostLengths = 64 << 20;
    constexpr qint64 bytesPerRead = 1 << 16;
    QFile file(footage.path());
    if (lastFrame.value >= footage.frames() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const std::vector<KeyPacket>& keys = footage.index().keys;
    const std::size_t key = footage.index().keyBefore(lastFrame);
    const qint64 shortest = keys[std::max<std::size_t>(key, 1) - 1].position;
    const qint64 longest =
        std::min(key + 2 < keys.size() ? qint64(keys[key + 2].position) : file.size(), shortest + mostLengths);
    Sha256 hash;
    for (QByteArray bytes; file.pos() < longest && !(bytes = file.read(bytesPerRead)).isEmpty();) {
        progress.throwIfCancelled();
        const qsizetype step = file.pos() < shortest ? bytes.size() : 1;
        for (qsizetype at = 0; at < bytes.size(); at += step) {
            hash.add(QByteArrayView(bytes).sliced(at, step));
            if (hash.result() == sha256) {
                return true;
            }
        }
    }
    return false;
}

} // namespace stakeout::media

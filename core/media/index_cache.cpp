#include "media/backend.h"
#include "media/frame_index.h"

#include "scene/whole_file.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <mutex>
#include <span>

namespace stakeout::media {
namespace {

// Raise it whenever the same file would get another index.
constexpr int frameIndexVersion = 7;
// A smaller file is indexed in a few milliseconds.
constexpr qint64 minCachedFileBytes = 2 << 20;
constexpr qint64 frameCacheBytes = 512 << 20;
constexpr qsizetype rememberedFrames = 4'000'000;

/// Calls `visit` on each plain field and each vector of plain values.
template <typename Index, typename Visit>
void visitIndex(Index& index, Visit visit) {
    std::apply([&](auto&... field) { (visit(field), ...); },
               std::tie(index.geometry, index.frameOfPacket, index.keys, index.frames, index.fps, index.times,
                        index.created, index.stamped, index.clockJumps, index.framesAfterLeaps, index.missing,
                        index.damaged));
}

template <typename Field>
auto memoryOf(Field& field) {
    if constexpr (std::ranges::range<Field>) {
        return std::span(field);
    } else {
        return std::span(&field, 1);
    }
}

QString cacheKeyOf(const QFileInfo& file) {
    const QString identity = QStringLiteral("%1 %2 %3 %4 ")
                                 .arg(frameIndexVersion)
                                 .arg(file.size())
                                 .arg(file.lastModified().toMSecsSinceEpoch())
                                 .arg(file.metadataChangeTime().toMSecsSinceEpoch()) +
                             file.canonicalFilePath();
    return QString::fromLatin1(QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

void storeFrameIndex(const FrameIndex& index, const QString& path) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    visitIndex(index, [&](const auto& field) {
        const auto memory = std::as_bytes(memoryOf(field));
        stream.writeBytes(reinterpret_cast<const char*>(memory.data()), uint(memory.size()));
    });
    const QDir folder = QFileInfo(path).dir();
    QSaveFile file(path);
    if (folder.mkpath(QStringLiteral("."))) {
        // An index that cannot be kept is simply built again.
        std::ignore = writeWhole(file, qCompress(bytes, 1));
    }
    // One file in sixteen, by its name, pays for clearing out the oldest.
    if (path.endsWith(u'0')) {
        qint64 total = 0;
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Files, QDir::Time)) {
            total += entry.size();
            if (total > frameCacheBytes) {
                QFile::remove(entry.filePath());
            }
        }
    }
}

std::optional<FrameIndex> loadFrameIndex(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? qUncompress(file.readAll()) : QByteArray();
    QDataStream stream(bytes);
    FrameIndex index;
    bool whole = true;
    visitIndex(index, [&]<typename Field>(Field& field) {
        QByteArray stored;
        stream >> stored;
        if constexpr (std::ranges::range<Field>) {
            field.resize(stored.size() / sizeof(typename Field::value_type));
        }
        const auto memory = std::as_writable_bytes(memoryOf(field));
        whole = whole && std::ssize(memory) == stored.size();
        std::copy_n(reinterpret_cast<const std::byte*>(stored.constData()), whole ? memory.size() : 0, memory.begin());
    });
    return whole && !index.keys.empty() ? std::optional(std::move(index)) : std::nullopt;
}

std::shared_ptr<const FrameIndex> cachedFrameIndex(const QString& path, const Progress& progress) {
    using Shared = std::shared_ptr<const FrameIndex>;
    static std::mutex mutex;
    static QCache<QString, Shared> remembered(rememberedFrames);
    const QFileInfo file(path);
    const QString key = cacheKeyOf(file);
    if (const std::scoped_lock lock(mutex); const Shared* known = remembered.object(key)) {
        return *known;
    }
    const QString stored = QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/frames/" + key;
    std::optional<FrameIndex> index = loadFrameIndex(stored);
    if (!index) {
        index = videoBackend().buildFrameIndex(path, progress);
        if (file.isDir() || file.size() >= minCachedFileBytes) {
            storeFrameIndex(*index, stored);
        }
    }
    Shared shared = std::make_shared<const FrameIndex>(std::move(*index));
    const std::scoped_lock lock(mutex);
    remembered.insert(key, new Shared(shared), shared->frames);
    return shared;
}

} // namespace stakeout::media

#include "workflows/ingest_sources.h"

#include "media/footage.h"
#include "scene/file_identity.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSettings>

#include <deque>
#include <map>
#include <set>

namespace stakeout::workflows {
namespace {

/// All zero if it has gone.
archive::FileStamp stampOf(const QString& path) {
    struct stat status = {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0) {
        return {};
    }
    const auto timeOf = [](timespec time) {
        return UtcTime(std::chrono::milliseconds(time.tv_sec * 1000 + time.tv_nsec / 1'000'000));
    };
    return {status.st_size, timeOf(status.st_mtim), timeOf(status.st_ctim)};
}

FootageSource fileSource(const QFileInfo& file) {
    const QString stem = file.completeBaseName();
    return {file.absoluteFilePath(), stem.isEmpty() ? file.fileName() : stem, {}, stampOf(file.filePath())};
}

std::optional<FootageSource> sequenceSource(const QString& folder) {
    static const QRegularExpression numbered(QStringLiteral(R"(\d[^/]*$)"));
    const QStringList images = media::imagesIn(folder);
    if (images.size() < 2 || !images.first().contains(numbered) || !images.last().contains(numbered)) {
        return std::nullopt;
    }
    FootageSource source{folder, QFileInfo(folder).fileName()};
    for (const QString& image : images) {
        const archive::FileStamp stamp = stampOf(image);
        source.stamp = {source.stamp.bytes + stamp.bytes, std::max(source.stamp.modified, stamp.modified),
                        std::max(source.stamp.changed, stamp.changed)};
    }
    const QDir parent = QFileInfo(folder).dir();
    if (parent.exists(QStringLiteral("seqinfo.ini"))) {
        const QSettings info(parent.filePath(QStringLiteral("seqinfo.ini")), QSettings::IniFormat);
        source.name = parent.dirName();
        source.isInNamedFolder = true;
        if (const double fps = info.value("Sequence/frameRate").toDouble(); fps > 0) {
            source.fps = fps;
        }
    }
    return source;
}

/// ZoneMinder and Frigate rename such a file when it is finished. One that stays was left by a crash.
bool isBeingWritten(const QFileInfo& file) {
    constexpr int secondsUntilAbandoned = 600;
    return (file.fileName().startsWith(u"incomplete.") || file.fileName().startsWith(u"in_progress.")) &&
           file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) < secondsUntilAbandoned;
}

std::vector<FootageSource> sourcesUnder(const QString& root, const Progress& progress) {
    std::vector<FootageSource> sources;
    QStringList folders;
    QStringList eventsWithoutVideo;
    // Each folder is entered once, and by a link only if there is no other way to it.
    std::set<std::pair<dev_t, ino_t>> entered;
    for (std::deque<QString> waiting{root}; !waiting.empty();) {
        const QString folder = waiting.front();
        waiting.pop_front();
        const std::optional<FileIdentity> identity = identityOfFile(folder);
        if (!identity || !entered.emplace(identity->device, identity->inode).second) {
            continue;
        }
        bool hasVideo = false;
        bool isEvent = false;
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
            progress.throwIfCancelled();
            const QFileInfo entry = entries.nextFileInfo();
            // Frigate keeps a small, slow copy of each recording there.
            if (entry.filePath().endsWith(u"/clips/previews")) {
                continue;
            }
            if (entry.isDir()) {
                waiting.insert(entry.isSymLink() ? waiting.end() : waiting.begin(), entry.absoluteFilePath());
            } else if (media::hasVideoSuffix(entry.fileName())) {
                hasVideo = true;
                if (!isBeingWritten(entry)) {
                    sources.push_back(fileSource(entry));
                }
            } else {
                isEvent = isEvent || entry.fileName().endsWith(u"-capture.jpg");
            }
        }
        if (!hasVideo) {
            folders.append(folder);
        }
        if (!hasVideo && isEvent) {
            eventsWithoutVideo.append(folder);
        }
    }
    for (const QString& folder : sources.empty() ? folders : eventsWithoutVideo) {
        if (const std::optional<FootageSource> sequence = sequenceSource(folder)) {
            sources.push_back(*sequence);
        }
    }
    return sources;
}

std::vector<FootageSource> sourcesAt(const QString& path, const Progress& progress) {
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return given.isDir() ? sourcesUnder(given.filePath(), progress) : std::vector{fileSource(given)};
}

std::vector<FootageSource> inNaturalOrder(const QStringList& paths, const auto& sourcesOf) {
    std::map<QString, FootageSource> byPath;
    for (const QString& path : paths) {
        for (const FootageSource& source : sourcesOf(path)) {
            byPath[media::naturalKey(source.path)] = source;
        }
    }
    std::vector<FootageSource> sources;
    sources.reserve(byPath.size());
    for (const auto& [order, source] : byPath) {
        sources.push_back(source);
    }
    return sources;
}

} // namespace

std::vector<FootageSource> findFootage(const QStringList& paths, const Progress& progress) {
    return inNaturalOrder(paths, [&](const QString& path) {
        if (const QFileInfo given(path); !given.isFile() && !given.isDir()) {
            throw Error(Text::tr("There is no file or folder %1. Check the path.").arg(path));
        }
        std::vector<FootageSource> found = sourcesAt(path, progress);
        if (found.empty()) {
            throw Error(Text::tr("%1 holds no videos and no numbered images. If its videos have an unusual ending, "
                                 "give the files themselves.")
                            .arg(path));
        }
        return found;
    });
}

std::vector<FootageSource> footageIn(const QStringList& paths, const Progress& progress) {
    return inNaturalOrder(paths, [&](const QString& path) { return sourcesAt(path, progress); });
}

} // namespace stakeout::workflows

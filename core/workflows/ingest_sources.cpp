#include "workflows/ingest_sources.h"

#include "media/footage.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSettings>

#include <map>

namespace stakeout::workflows {
namespace {

FootageSource fileSource(const QFileInfo& file) {
    const QString stem = file.completeBaseName();
    return {file.absoluteFilePath(), stem.isEmpty() ? file.fileName() : stem, {}, file.size()};
}

std::optional<FootageSource> sequenceSource(const QString& folder) {
    static const QRegularExpression numbered(QStringLiteral(R"(\d[^/]*$)"));
    const QStringList images = media::imagesIn(folder);
    if (images.size() < 2 || !images.first().contains(numbered) || !images.last().contains(numbered)) {
        return std::nullopt;
    }
    FootageSource source{folder, QFileInfo(folder).fileName(), {}, images.size() * QFileInfo(images.first()).size()};
    const QDir parent = QFileInfo(folder).dir();
    if (parent.exists(QStringLiteral("seqinfo.ini"))) {
        const QSettings info(parent.filePath(QStringLiteral("seqinfo.ini")), QSettings::IniFormat);
        source.name = parent.dirName();
        if (const double fps = info.value("Sequence/frameRate").toDouble(); fps > 0) {
            source.fps = fps;
        }
    }
    return source;
}

std::vector<FootageSource> sourcesUnder(const QString& root, const Progress& progress) {
    std::vector<FootageSource> sources;
    QStringList folders{root};
    for (QDirIterator entries(root, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entries.hasNext();) {
        progress.throwIfCancelled();
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir()) {
            folders.append(entry.absoluteFilePath());
        } else if (media::hasVideoSuffix(entry.fileName())) {
            sources.push_back(fileSource(entry));
        }
    }
    for (const QString& folder : sources.empty() ? folders : QStringList()) {
        if (const std::optional<FootageSource> sequence = sequenceSource(folder)) {
            sources.push_back(*sequence);
        }
    }
    return sources;
}

QString withoutTimes(QString name) {
    static const QRegularExpression times(
        QStringLiteral(R"((?<!\d)(?:(?:(?:19|20)\d\d[-_.]?\d\d[-_.]?\d\d|\d\d[-_.]\d\d[-_.](?:19|20)\d\d))"
                       R"((?:[-_.T ]{0,3}\d\d[-_.:h]?\d\d(?:[-_.:m]?\d\d)?s?)*(?:[-_.]?\d{3})?Z?|\d{10,})(?!\d))"));
    static const QRegularExpression counter(
        QStringLiteral(R"(^[-_. \d]+$|[-_. ](?:part|seg|segment)[-_ ]?\d+$|(?<!cam|camera|ch|channel)[-_. ]0\d{2,}$)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression looseEnds(QStringLiteral(R"(^[-_. ]+|[-_. ]+$|(?<=[-_. ])[-_. ]+)"));
    // Beside a time, a number is the camera's; alone, it counts the files.
    const bool timed = name.contains(times);
    return name.remove(timed ? times : counter).remove(looseEnds);
}

} // namespace

std::vector<FootageSource> findFootage(const QStringList& paths, const Progress& progress) {
    std::map<QString, FootageSource> byPath;
    for (const QString& path : paths) {
        const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (path.isEmpty() || !(given.isFile() || given.isDir())) {
            throw Error(Text::tr("There is no file or folder %1. Check the path.").arg(path));
        }
        const std::vector<FootageSource> found =
            given.isDir() ? sourcesUnder(given.filePath(), progress) : std::vector{fileSource(given)};
        if (found.empty()) {
            throw Error(Text::tr("%1 holds no videos and no numbered images. If its videos have an unusual ending, "
                                 "give the files themselves.")
                            .arg(path));
        }
        for (const FootageSource& source : found) {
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

QString cameraOf(const FootageSource& source) {
    QString camera = withoutTimes(source.name);
    for (QDir folder = QFileInfo(source.path).dir(); camera.isEmpty() && !folder.isRoot();
         folder = QFileInfo(folder.path()).dir()) {
        camera = withoutTimes(folder.dirName());
    }
    return camera.isEmpty() ? source.name : camera;
}

} // namespace stakeout::workflows

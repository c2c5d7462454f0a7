#include "workflows/importing/sources.h"

#include "formats/event_csv.h"
#include "formats/readers.h"
#include "formats/video_csv.h"
#include "workflows/progress_part.h"

#include <QDirIterator>
#include <QSet>

namespace stakeout::workflows {
namespace {

bool isRecognisedTrackFile(const QString& path) {
    try {
        return !formats::recogniseFormat(formats::TextFile(path)).isEmpty();
    } catch (const Error&) {
        // A folder may hold anything.
        return false;
    }
}

/// A MOTChallenge sequence is one video, so its ground truth is taken, or else its detections.
QStringList trackFilesIn(const QDir& folder) {
    for (const char* name : {"gt/gt.txt", "det/det.txt"}) {
        if (folder.exists(name)) {
            return {folder.filePath(name)};
        }
    }
    QStringList files;
    for (const QFileInfo& entry :
         folder.entryInfoList({"*.csv", "*.tsv", "*.txt", "*.gz", "*.yml", "*.yaml", "*.xml"},
                              QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.isDir() && !entry.isSymLink()) {
            files += trackFilesIn(QDir(entry.filePath()));
        } else if (entry.isFile() && isRecognisedTrackFile(entry.filePath())) {
            files += entry.filePath();
        }
    }
    return files;
}

/// Each file once, with those that only accompany another folded into it.
QStringList filesToImport(const QStringList& paths) {
    QStringList files;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const QStringList found = QFileInfo(path).isDir() ? trackFilesIn(QDir(path)) : QStringList{path};
        if (found.isEmpty()) {
            throw Error(Text::tr("%1 holds no track files that Stakeout recognises. Name the files, and give --format.")
                            .arg(path));
        }
        for (const QString& given : found) {
            const QString file = formats::boxFileOf(given);
            const bool readWithOthers = file.endsWith(".pbtxt") || file.endsWith("seqinfo.ini");
            if (const QString key = QFileInfo(file).absoluteFilePath(); !seen.contains(key) && !readWithOthers) {
                seen.insert(key);
                files.append(file);
            }
        }
    }
    if (files.isEmpty()) {
        throw Error(Text::tr("None of these files holds tracks. Name the file with the boxes."));
    }
    return files;
}

void readVideoList(ImportSources& sources, formats::TextFile& file, const ImportOptions& options) {
    if (const QString path = QFileInfo(file.path()).absoluteFilePath(); !sources.lists.contains(path)) {
        sources.lists.append(path);
        std::ranges::move(formats::readVideosCsv(file, options.timeZone), std::back_inserter(sources.listedVideos));
    }
}

void readImportFile(ImportSources& sources, formats::TextFile& file, const ImportOptions& options,
                    const Progress& progress) {
    const QString recognised = formats::recogniseFormat(file);
    if (recognised == formats::videoListFormat) {
        readVideoList(sources, file, options);
        return;
    }
    if (recognised == formats::eventListFormat) {
        std::ranges::move(formats::readEventsCsv(file), std::back_inserter(sources.events));
        return;
    }
    if (file.head().find_first_not_of(" \t\r\n") == std::string_view::npos && options.format != "mot") {
        throw Error(Text::tr("%1 is empty.").arg(file.path()));
    }
    const QString name = options.format.isEmpty() ? recognised : options.format;
    if (name.isEmpty()) {
        throw ImportNeedsFormat(
            Text::tr("%1 is not laid out as any track file that Stakeout recognises. Say what it is "
                     "with --format: %2.")
                .arg(file.path(), formats::trackFormatNames().join(", ")));
    }
    const formats::TrackFormat& format = formats::trackFormatNamed(name);
    std::deque<formats::SourceVideo>& videos = sources.tracks.videos();
    const std::size_t known = videos.size();
    format.read(file, sources.tracks, {options.labelMap, progress});
    for (std::size_t i = known; i < videos.size(); ++i) {
        videos[i].video.detector = QStringLiteral("imported (%1)").arg(format.name);
    }
    const QString beside = QFileInfo(file.path()).dir().filePath("videos.csv");
    const bool described = !options.videosCsv.isEmpty() || !options.footage.isEmpty() || options.fps;
    if (name == "csv" && !described && QFileInfo(beside).isFile()) {
        formats::TextFile list(beside);
        readVideoList(sources, list, options);
    }
}

} // namespace

void readImportSources(ImportSources& sources, const QStringList& paths, const ImportOptions& options,
                       const Progress& progress) {
    if (!options.videosCsv.isEmpty()) {
        formats::TextFile list(options.videosCsv);
        readVideoList(sources, list, options);
    }
    const QStringList files = filesToImport(paths);
    const auto count = double(files.size());
    for (int done = 0; const QString& path : files) {
        formats::TextFile file(path, partOf(progress, done / count, (done + 1) / count));
        readImportFile(sources, file, options, progress);
        ++done;
    }
}

} // namespace stakeout::workflows

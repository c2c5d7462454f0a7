#include "workflows/evidence.h"

#include "archive/archive.h"
#include "query/query_file.h"
#include "scene/output_folder.h"
#include "scene/whole_file.h"
#include "workflows/author.h"
#include "workflows/evidence/exhibit.h"
#include "workflows/evidence/report.h"
#include "workflows/outputs.h"
#include "workflows/progress_part.h"
#include "workflows/timeline_cache.h"

namespace stakeout::workflows {
namespace {

// With more, the report of a query is too large to open or to send.
constexpr int maxIllustratedReturns = 200;

void addExhibits(EvidencePackage& package, TimelineCache& timelines, const std::vector<RankedReturn>& returns,
                 const EvidenceOptions& options) {
    for (const auto& [rank, found] : returns) {
        const std::shared_ptr<const media::RecordingTimeline> recording = timelines.timelineOf(found.volume.video);
        const std::optional<FrameSpan> span = recording->spanOf(found);
        const auto hasChanged = [&](const Volume& part) {
            const auto then = std::ranges::find(options.searched, part.video, &Video::name);
            return then != options.searched.end() && then->revision != recording->videoNamed(part.video).revision;
        };
        if (!span || std::ranges::any_of(feedback::volumesOf(found), hasChanged)) {
            throw Error(Text::tr("The videos of return %1 have changed. Search again.").arg(rank));
        }
        package.exhibits.push_back({.rank = rank,
                                    .highlight = {found, options.colours},
                                    .recording = recording,
                                    .span = *span,
                                    .query = package.query});
    }
}

void addEvidenceMarks(EvidencePackage& package, const std::vector<Mark>& marks, const EvidenceOptions& options) {
    std::vector<Return> ranking = options.ranking;
    std::map<std::size_t, Exhibit*> exhibitAt;
    for (Exhibit& exhibit : package.exhibits) {
        const bool listed = exhibit.rank >= 1 && exhibit.rank <= std::ssize(options.ranking);
        exhibitAt[listed ? std::size_t(exhibit.rank - 1) : ranking.size()] = &exhibit;
        if (!listed) {
            ranking.push_back(exhibit.highlight.found);
        }
    }
    const std::vector<feedback::Verdict> verdicts = feedback::verdictsFromMarks(ranking, marks);
    for (const auto& [position, exhibit] : exhibitAt) {
        exhibit->verdict = verdicts[position];
    }
    const std::vector<std::optional<std::size_t>> owners = feedback::assignMarks(ranking, marks);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const bool exported = owners[i] && exhibitAt.contains(*owners[i]);
        if (exported) {
            exhibitAt[*owners[i]]->marks.push_back(marks[i]);
        }
        if (exported || options.allMarks) {
            package.marks.push_back(marks[i]);
        }
    }
}

/// Those that have been made on the return, or on its trimmed span, also since it was added.
void addItemMarks(EvidencePackage& package, Exhibit& exhibit, const CaseFinding& finding,
                  const archive::Archive& archive) {
    for (Mark& mark : archive.marks(finding.query)) {
        const auto isOnIt = [&](const Volume& volume) {
            return volume.video == mark.volume.video && volume.span.overlaps(mark.volume.span) &&
                   feedback::isSameBox(volume.box, mark.volume.box);
        };
        if (std::ranges::any_of(finding.marked, isOnIt)) {
            if (std::ranges::find(package.marks, mark) == package.marks.end()) {
                package.marks.push_back(mark);
            }
            exhibit.marks.push_back(std::move(mark));
        }
    }
    Return marked;
    std::ranges::transform(exhibit.marks, std::back_inserter(marked.parts), &Mark::volume);
    exhibit.verdict = feedback::verdictsFromMarks({&marked, 1}, exhibit.marks).front();
}

void addItem(EvidencePackage& package, const CaseEntry& entry, TimelineCache& timelines,
             const archive::Archive& archive) {
    const int number = int(package.exhibits.size()) + 1;
    Exhibit exhibit{.rank = number, .highlight = {entry.found, entry.colours}, .entry = entry};
    exhibit.recording = timelines.timelineOf(entry.found.volume.video);
    exhibit.span = spanOfEntry(entry, *exhibit.recording);
    if (const CaseFinding& finding = entry.item.finding; !finding.json.isEmpty()) {
        exhibit.query =
            std::make_shared<const query::Query>(query::queryFromJson(finding.json.toUtf8(), package.archiveName));
        addItemMarks(package, exhibit, finding, archive);
    }
    package.exhibits.push_back(std::move(exhibit));
}

void requireReviewed(const std::vector<CaseEntry>& entries) {
    QStringList numbers;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!entries[i].isReviewed()) {
            numbers << QString::number(i + 1);
        }
    }
    if (!numbers.isEmpty()) {
        throw Error(Text::tr("Nobody has reviewed the redaction of these items as it now is: %1. Review it in the "
                             "window's Cases mode, or use --unreviewed and check the export yourself.")
                        .arg(numbers.join(u", ")));
    }
}

/// Evidence must come from the very footage that was tracked.
void addSources(EvidencePackage& package, const Progress& progress) {
    for (const Exhibit& exhibit : package.exhibits) {
        const media::RecordingTimeline& recording = *exhibit.recording;
        for (const Volume& part : recording.volumesOf(recording.widened(exhibit.span, package.context), {})) {
            package.sources.try_emplace(part.video, EvidenceSource{recording.videoNamed(part.video)});
        }
    }
    const auto count = double(package.sources.size());
    for (double done = 0; auto& [name, source] : package.sources) {
        const Video& video = source.video;
        if (QFileInfo::exists(video.path)) {
            source.sha256 = media::footageSha256(video.path, partOf(progress, done / count, (done + 1) / count));
        } else if (!video.path.isEmpty() && package.hasClips) {
            throw Error(Text::tr("The footage %1 is missing. Relink it, or export without clips.").arg(video.path));
        }
        if (!source.sha256.isEmpty() && !video.footageSha256.isEmpty() && source.sha256 != video.footageSha256) {
            throw Error(Text::tr("%1 has changed since it was tracked. Relink the original, or ingest it again.")
                            .arg(video.path));
        }
        ++done;
    }
}

void writePictures(Exhibit& exhibit, bool withStills, const EvidencePackage& package,
                   const media::TrackLoader& loadTracks, const QDir& folder, const Progress& progress) {
    const double redactionEnd = package.isRedacted ? 0.4 : 0;
    if (package.isRedacted) {
        const SceneMotion motion = measureMotion(exhibit.recording, loadTracks, exhibit.span,
                                                 partOf(progress, 0, redactionEnd, Text::tr("Finding what to hide")));
        exhibit.highlight.redaction =
            planRedaction(*exhibit.recording, loadTracks, motion, exhibit.entry.value().choice);
    }
    if (package.hasClips && !exhibit.isSingleFrame()) {
        writeClips(exhibit, loadTracks, package.context, folder,
                   partOf(progress, redactionEnd, 0.9, Text::tr("Writing clips")));
    }
    if (withStills) {
        progress.step(0.9, Text::tr("Writing stills"));
        writeStills(exhibit, loadTracks, folder, progress);
    }
}

/// Every export ends here.
QString writePackage(EvidencePackage& package, const archive::Archive& archive, TimelineCache& timelines,
                     const QString& folder, const Progress& progress) {
    addSources(package, partOf(progress, 0, 0.1, Text::tr("Hashing the footage")));
    OutputFolder output(folder);
    const QDir draft = output.draft();
    const Progress pictures = partOf(progress, 0.1, 0.9);
    const auto count = double(package.exhibits.size());
    for (std::size_t i = 0; i < package.exhibits.size(); ++i) {
        Exhibit& exhibit = package.exhibits[i];
        exhibit.corrections = correctionsBehind(archive, exhibit.highlight.found);
        writePictures(exhibit, package.ofCase || int(i) < maxIllustratedReturns, package, timelines.trackLoader(),
                      draft, partOf(pictures, double(i) / count, double(i + 1) / count));
    }
    const Report report = reportOf(package);
    writeReportPage(report, draft);
    writeReportPdf(report, draft, partOf(progress, 0.9, 1, Text::tr("Writing the report")));
    writeTables(package, draft);
    writeManifest(package, draft, progress);
    return output.finish().filePath(QStringLiteral("report.html"));
}

} // namespace

void writeEvidenceFile(const QString& path, const QByteArray& content) {
    QFileInfo(path).dir().mkpath(QStringLiteral("."));
    QSaveFile file(path);
    if (!writeWhole(file, content)) {
        throw Error(Text::tr("%1 could not be written (%2). Check the folder, and that the disk has room.")
                        .arg(path, file.errorString()));
    }
}

QString exportEvidence(const QString& archivePath, const query::Query& query, const std::vector<RankedReturn>& returns,
                       const QString& folder, const EvidenceOptions& options, const Progress& progress) {
    requireSafeOutputs({.archive = archivePath, .folders = {folder}});
    const auto timelines = std::make_shared<TimelineCache>(archivePath);
    const archive::Archive archive(archivePath);
    EvidencePackage package{.archiveName = QFileInfo(archivePath).fileName(),
                            .query = std::make_shared<const query::Query>(query),
                            .author = currentAuthor(),
                            .context = options.context,
                            .hasClips = options.clips};
    addExhibits(package, *timelines, returns, options);
    addEvidenceMarks(package, archive.marks(query.name), options);
    return writePackage(package, archive, *timelines, folder, progress);
}

QString exportCase(const QString& archivePath, const QString& caseId, const QString& folder,
                   const CaseExportOptions& options, const Progress& progress) {
    requireSafeOutputs({.archive = archivePath, .folders = {folder}});
    const auto timelines = std::make_shared<TimelineCache>(archivePath);
    const archive::Archive archive(archivePath);
    const Case exported = requireCaseWithId(archive, caseId);
    const std::vector<CaseEntry> entries = entriesOf(archive, caseId);
    if (entries.empty()) {
        throw Error(Text::tr("Case %1 is empty. Add something to it first.").arg(exported.number));
    }
    if (options.isRedacted && !options.mayBeUnreviewed) {
        requireReviewed(entries);
    }
    EvidencePackage package{.archiveName = QFileInfo(archivePath).fileName(),
                            .ofCase = exported,
                            .author = currentAuthor(),
                            .context = options.isRedacted ? Seconds(0) : options.context,
                            .hasClips = options.clips,
                            .isRedacted = options.isRedacted};
    for (const CaseEntry& entry : entries) {
        addItem(package, entry, *timelines, archive);
    }
    return writePackage(package, archive, *timelines, folder, progress);
}

} // namespace stakeout::workflows

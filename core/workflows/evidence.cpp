#include "workflows/evidence.h"

#include "archive/archive.h"
#include "query/query_file.h"
#include "scene/output_folder.h"
#include "scene/whole_file.h"
#include "workflows/author.h"
#include "workflows/evidence/exhibit.h"
#include "workflows/outputs.h"
#include "workflows/timeline_cache.h"

namespace stakeout::workflows {
namespace {

/// For a stage that takes the work from `from` to `to`.
Progress evidenceStage(const Progress& whole, double from, double to, const QString& activity) {
    return {whole.stop, [=](double share, const QString&) { whole.step(from + (to - from) * share, activity); },
            whole.onNotice};
}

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
        package.exhibits.push_back({rank, {found, options.colours}, recording, *span});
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

/// What people have said of the returns, and done to their tracks.
void addJudgements(EvidencePackage& package, const archive::Archive& archive, const EvidenceOptions& options) {
    addEvidenceMarks(package, archive.marks(package.query.name), options);
    for (Exhibit& exhibit : package.exhibits) {
        exhibit.corrections = correctionsBehind(archive, exhibit.highlight.found);
    }
}

/// Evidence must come from the very footage that was tracked.
void addSources(EvidencePackage& package, const EvidenceOptions& options, const Progress& progress) {
    for (const Exhibit& exhibit : package.exhibits) {
        const media::RecordingTimeline& recording = *exhibit.recording;
        for (const Volume& part : recording.volumesOf(recording.widened(exhibit.span, options.context), {})) {
            package.sources.try_emplace(part.video, EvidenceSource{recording.videoNamed(part.video)});
        }
    }
    const auto count = double(package.sources.size());
    for (double done = 0; auto& [name, source] : package.sources) {
        const Video& video = source.video;
        if (QFileInfo::exists(video.path)) {
            source.sha256 =
                media::footageSha256(video.path, evidenceStage(progress, done / count, (done + 1) / count, {}));
        } else if (!video.path.isEmpty() && options.clips) {
            throw Error(Text::tr("The footage %1 is missing. Relink it, or export without clips.").arg(video.path));
        }
        if (!source.sha256.isEmpty() && !video.footageSha256.isEmpty() && source.sha256 != video.footageSha256) {
            throw Error(Text::tr("%1 has changed since it was tracked. Relink the original, or ingest it again.")
                            .arg(video.path));
        }
        ++done;
    }
}

void writeAllClips(EvidencePackage& package, const media::TrackLoader& loadTracks, Seconds context, const QDir& folder,
                   const Progress& progress) {
    const auto count = double(package.exhibits.size());
    for (double done = 0; Exhibit & exhibit : package.exhibits) {
        writeClips(exhibit, loadTracks, context, folder, evidenceStage(progress, done / count, (done + 1) / count, {}));
        ++done;
    }
}

} // namespace

void writeEvidenceFile(const QString& path, const QByteArray& content) {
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
    EvidencePackage package{QFileInfo(archivePath).fileName(), query, currentAuthor(), QDateTime::currentDateTimeUtc()};
    addExhibits(package, *timelines, returns, options);
    addJudgements(package, archive::Archive(archivePath), options);
    addSources(package, options, evidenceStage(progress, 0, 0.1, Text::tr("Hashing the footage")));

    OutputFolder output(folder);
    const QDir draft = output.draft();
    const double clipsEnd = options.clips ? 0.85 : 0.1;
    if (options.clips) {
        writeAllClips(package, timelines->trackLoader(), options.context, draft,
                      evidenceStage(progress, 0.1, clipsEnd, Text::tr("Writing clips")));
    }
    writeReport(package, timelines->trackLoader(), draft.filePath("report.html"),
                evidenceStage(progress, clipsEnd, 1, Text::tr("Writing the report")));
    writeTables(package, draft);
    writeEvidenceFile(draft.filePath("query.json"), query::queryToJson(query));
    writeManifest(package, draft, progress);
    return output.finish().filePath(QStringLiteral("report.html"));
}

} // namespace stakeout::workflows

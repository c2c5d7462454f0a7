#include "workflows/evidence.h"

#include "archive/archive.h"
#include "query/query_file.h"
#include "scene/output_folder.h"
#include "scene/whole_file.h"
#include "workflows/author.h"
#include "workflows/evidence/exhibit.h"
#include "workflows/outputs.h"
#include "workflows/reels.h"

namespace stakeout {
namespace {

/// For a stage that takes the work from `from` to `to`.
Progress evidenceStage(const Progress& whole, double from, double to, const QString& activity) {
    return {whole.stop, [=](double share, const QString&) { whole.step(from + (to - from) * share, activity); },
            whole.onNotice};
}

void addExhibits(Dossier& dossier, Reels& reels, const std::vector<RankedReturn>& returns,
                 const EvidenceOptions& options) {
    for (const auto& [rank, found] : returns) {
        const std::shared_ptr<const Reel> reel = reels.reelOf(found.volume.video);
        const std::optional<FrameSpan> span = reel->spanOf(found);
        const auto hasChanged = [&](const Volume& part) {
            const auto then = std::ranges::find(options.searched, part.video, &Video::name);
            return then != options.searched.end() && then->revision != reel->videoNamed(part.video).revision;
        };
        if (!span || std::ranges::any_of(volumesOf(found), hasChanged)) {
            throw Error(Text::tr("The videos of return %1 have changed. Search again.").arg(rank));
        }
        dossier.exhibits.push_back({rank, {found, options.colours}, reel, *span});
    }
}

void addEvidenceMarks(Dossier& dossier, const std::vector<Mark>& marks, const EvidenceOptions& options) {
    std::vector<Return> ranking = options.ranking;
    std::map<std::size_t, Exhibit*> exhibitAt;
    for (Exhibit& exhibit : dossier.exhibits) {
        const bool listed = exhibit.rank >= 1 && exhibit.rank <= std::ssize(options.ranking);
        exhibitAt[listed ? std::size_t(exhibit.rank - 1) : ranking.size()] = &exhibit;
        if (!listed) {
            ranking.push_back(exhibit.cast.found);
        }
    }
    const std::vector<Verdict> verdicts = verdictsFromMarks(ranking, marks);
    for (const auto& [position, exhibit] : exhibitAt) {
        exhibit->verdict = verdicts[position];
    }
    const std::vector<std::optional<std::size_t>> owners = assignMarks(ranking, marks);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const bool exported = owners[i] && exhibitAt.contains(*owners[i]);
        if (exported) {
            exhibitAt[*owners[i]]->marks.push_back(marks[i]);
        }
        if (exported || options.allMarks) {
            dossier.marks.push_back(marks[i]);
        }
    }
}

/// Evidence must come from the very footage that was tracked.
void addSources(Dossier& dossier, const EvidenceOptions& options, const Progress& progress) {
    for (const Exhibit& exhibit : dossier.exhibits) {
        const Reel& reel = *exhibit.reel;
        for (const Volume& part : reel.volumesOf(reel.widened(exhibit.span, options.context), {})) {
            dossier.sources.try_emplace(part.video, EvidenceSource{reel.videoNamed(part.video)});
        }
    }
    const auto count = double(dossier.sources.size());
    for (double done = 0; auto& [name, source] : dossier.sources) {
        const Video& video = source.video;
        if (QFileInfo::exists(video.path)) {
            source.sha256 = footageSha256(video.path, evidenceStage(progress, done / count, (done + 1) / count, {}));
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

void writeAllClips(Dossier& dossier, const TrackLoader& loadTracks, Seconds context, const QDir& folder,
                   const Progress& progress) {
    const auto count = double(dossier.exhibits.size());
    for (double done = 0; Exhibit & exhibit : dossier.exhibits) {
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

QString exportEvidence(const QString& archivePath, const Query& query, const std::vector<RankedReturn>& returns,
                       const QString& folder, const EvidenceOptions& options, const Progress& progress) {
    requireSafeOutputs({.archive = archivePath, .folders = {folder}});
    const auto reels = std::make_shared<Reels>(archivePath);
    Dossier dossier{QFileInfo(archivePath).fileName(), query, currentAuthor(), QDateTime::currentDateTimeUtc()};
    addExhibits(dossier, *reels, returns, options);
    addEvidenceMarks(dossier, Archive(archivePath).marks(query.name), options);
    addSources(dossier, options, evidenceStage(progress, 0, 0.1, Text::tr("Hashing the footage")));

    OutputFolder output(folder);
    const QDir draft = output.draft();
    const double clipsEnd = options.clips ? 0.85 : 0.1;
    if (options.clips) {
        writeAllClips(dossier, reels->trackLoader(), options.context, draft,
                      evidenceStage(progress, 0.1, clipsEnd, Text::tr("Writing clips")));
    }
    writeReport(dossier, reels->trackLoader(), draft.filePath("report.html"),
                evidenceStage(progress, clipsEnd, 1, Text::tr("Writing the report")));
    writeTables(dossier, draft);
    writeEvidenceFile(draft.filePath("query.json"), queryToJson(query));
    writeManifest(dossier, draft, progress);
    return output.finish().filePath(QStringLiteral("report.html"));
}

} // namespace stakeout

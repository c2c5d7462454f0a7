#include "workflows/merge.h"

#include "archive/archive.h"
#include "archive/cases.h"
#include "archive/corrections.h"
#include "archive/identities.h"
#include "archive/index_store.h"
#include "archive/scene_histories.h"
#include "archive/video_checks.h"
#include "index/index.h"
#include "workflows/detector_choice.h"
#include "workflows/footage_identity.h"
#include "workflows/progress_part.h"
#include "workflows/query_merging.h"
#include "workflows/video_names.h"

#include <QFileInfo>
#include <QSet>

namespace stakeout::workflows {
namespace {

class ArchiveMerger {
public:
    ArchiveMerger(archive::Archive& target, const archive::Archive& source, const MergeOptions& options,
                  MergeReport& report, const Progress& progress)
        : m_target(target), m_source(source), m_options(options), m_report(report), m_progress(progress) {}

    void merge(const std::function<void(double)>& onStep) {
        const archive::Transaction snapshot(m_source.database(), archive::Transaction::Kind::Read);
        mergeVideos(onStep);
        archive::copySceneHistories(m_source.database(), m_target.database());
        archive::Transaction transaction(m_target.database());
        mergeCameras();
        mergeZones();
        mergeWeights();
        const MergedQueries queries = mergeQueries(m_target, m_source, m_progress);
        m_report.queriesAdded += queries.added;
        mergeMarks(queries.names);
        mergeEvaluations(m_target, m_source);
        mergeFailures();
        mergeEvents();
        mergeCorrections();
        const auto videoName = [this](const QString& video) { return m_videoNames.value(video, video); };
        m_report.identitiesTaken += archive::adoptIdentities(m_target, m_source, videoName);
        m_report.casesTaken += archive::adoptCases(
            m_target, m_source, {videoName, [&](const QString& query) { return queries.names.value(query, query); }});
        transaction.commit();
    }

private:
    void mergeVideos(const std::function<void(double)>& onStep) {
        constexpr std::int64_t boxesPerCommit = 200'000;
        for (const Video& video : m_target.videos()) {
            m_namesByFootage.insert(video.footageSha256, video.name);
        }
        m_namesByFootage.remove({});
        std::vector<Video> videos = m_source.videos();
        // Names that the target already has go first, so that a conflict is met before anything is added.
        std::ranges::stable_partition(videos,
                                      [&](const Video& video) { return m_target.videoNamed(video.name).has_value(); });
        for (std::size_t next = 0; next < videos.size();) {
            onStep(double(next) / double(videos.size()));
            archive::Transaction transaction(m_target.database());
            for (std::int64_t boxes = 0; next < videos.size() && boxes < boxesPerCommit; ++next) {
                mergeVideo({videos[next], archive::originalTracklets(m_source, videos[next].id)});
                boxes += m_source.counts(videos[next].id).boxes;
            }
            transaction.commitAndGiveWay();
        }
    }

    bool targetHas(const QString& name, const TrackedVideo& tracked) const {
        const std::optional<Video> own = m_target.videoNamed(name);
        return own && m_target.mayBeSameFootage(own->footageSha256, tracked.video.footageSha256) &&
               archive::sameTracks(archive::originalTracklets(m_target, own->id), tracked.tracklets);
    }

    /// The name that the video would have got had its footage been ingested into the target.
    QString nameInTarget(const TrackedVideo& tracked) const {
        const Video& video = tracked.video;
        if (const QString twin = m_namesByFootage.value(video.footageSha256);
            !twin.isEmpty() && twin != video.name && targetHas(twin, tracked)) {
            return twin;
        }
        return freeVideoName(video.name, video.path, [&](const QString& name) {
            const std::optional<Video> own = m_target.videoNamed(name);
            return own && own->path != video.path &&
                   !m_target.mayBeSameFootage(own->footageSha256, video.footageSha256);
        });
    }

    /// A shard that is run again on another CPU gives slightly other tracks, which are no better than the first.
    void preferTracksOfEarlierRun(TrackedVideo& tracked) const {
        const Video& video = tracked.video;
        for (const QString& name : {video.name, m_namesByFootage.value(video.footageSha256)}) {
            if (const std::optional<Video> own = m_target.videoNamed(name); own && isSameIngest(*own, video)) {
                std::vector<Tracklet> earlier = archive::originalTracklets(m_target, own->id);
                if (!archive::sameTracks(earlier, tracked.tracklets)) {
                    m_progress.notice(Text::tr("%1 has another run of %2 on \"%3\". The tracks of %4 are kept.")
                                          .arg(m_source.path(), video.detector, name, m_target.path()));
                    tracked.tracklets = std::move(earlier);
                }
                tracked.video.cameraMoves = own->cameraMoves;
                return;
            }
        }
    }

    void mergeVideo(TrackedVideo tracked) {
        if (!m_options.replace) {
            preferTracksOfEarlierRun(tracked);
        }
        if (const std::optional<archive::FootageFingerprint> fingerprint =
                m_source.footageFingerprint(tracked.video.footageSha256)) {
            m_target.addFootageFingerprint(*fingerprint);
        }
        const QString name = m_videoNames[tracked.video.name] = nameInTarget(tracked);
        if (name != tracked.video.name) {
            m_progress.notice(Text::tr("\"%1\" of %2 is \"%3\" in the merged archive.")
                                  .arg(tracked.video.name, m_source.path(), name));
            tracked.video.name = name;
            if (targetHas(name, tracked)) {
                ++m_report.videosUnchanged;
                return;
            }
        }
        const bool known = m_target.videoNamed(tracked.video.name).has_value();
        try {
            m_target.addVideo(tracked);
            ++(known ? m_report.videosUnchanged : m_report.videosAdded);
        } catch (const archive::VideoConflict& conflict) {
            if (!m_options.replace) {
                throw archive::VideoConflict(QStringLiteral("%1: %2").arg(m_source.path(), conflict.message()));
            }
            replaceWithNotice(m_target, tracked, m_progress);
            ++m_report.videosAdded;
        }
    }

    void mergeCameras() {
        QHash<QString, Camera> known;
        for (const Camera& camera : m_target.cameras()) {
            known.insert(camera.name, camera);
        }
        for (const Camera& camera : m_source.cameras()) {
            const Camera unset{camera.name};
            const Camera own = known.value(camera.name, unset);
            if (camera != unset && own == unset) {
                m_target.setCamera(camera);
            } else if (camera != unset && own != camera) {
                m_progress.notice(
                    Text::tr("%1 has another time zone or clock offset for the camera \"%2\". Those of %3 are kept.")
                        .arg(m_source.path(), camera.name, m_target.path()));
            }
        }
    }

    void mergeZones() {
        const std::vector<Zone> known = m_target.zones();
        for (const Zone& zone : m_source.zones()) {
            const auto own = std::ranges::find_if(
                known, [&](const Zone& z) { return z.camera == zone.camera && z.name == zone.name; });
            if (own == known.end()) {
                m_target.setZone(zone);
            } else if (*own != zone) {
                m_progress.notice(Text::tr("%1 draws the zone \"%2\" of \"%3\" differently. That of %4 is kept.")
                                      .arg(m_source.path(), zone.name, zone.camera, m_target.path()));
            }
        }
    }

    void mergeMarks(const QHash<QString, QString>& queryNames) {
        for (archive::MarkChange& change : m_source.markChanges()) {
            Mark& mark = change.mark;
            mark.query = queryNames.value(mark.query, mark.query);
            mark.volume.video = m_videoNames.value(mark.volume.video, mark.volume.video);
            if (m_target.adoptIfLater(change)) {
                ++(change.isCleared ? m_report.marksCleared : m_report.marksAdded);
            }
        }
    }

    void mergeEvents() {
        std::vector<Event> events = m_source.events();
        for (Event& event : events) {
            event.volume.video = m_videoNames.value(event.volume.video, event.volume.video);
        }
        m_target.addEvents(events);
    }

    void mergeCorrections() {
        std::vector<Correction> corrections = archive::corrections(m_source);
        for (Correction& correction : corrections) {
            correction.video = m_videoNames.value(correction.video, correction.video);
        }
        m_report.correctionsTaken += archive::adoptCorrections(m_target, corrections);
    }

    /// Retrained concepts change every search of an archive, so they are never taken unasked.
    void mergeWeights() {
        const QByteArray weights = archive::retrainedWeights(m_source.database());
        if (!weights.isEmpty() && weights != archive::retrainedWeights(m_target.database())) {
            m_progress.notice(Text::tr("The concepts that were retrained for %1 stay there. Those of %2 are used.")
                                  .arg(m_source.path(), m_target.path()));
        }
    }

    /// A file that failed in one archive and was ingested into another has not failed.
    void mergeFailures() {
        const std::vector<archive::FailedFile> failures = m_source.failedFiles();
        QSet<QString> ingested;
        for (const Video& video : failures.empty() ? std::vector<Video>() : m_target.videos()) {
            ingested.insert(video.path);
        }
        for (const archive::FailedFile& failure : failures) {
            if (failure.partlyKept || !ingested.contains(failure.path)) {
                m_target.recordFailure(failure);
            }
        }
    }

    archive::Archive& m_target;
    const archive::Archive& m_source;
    const MergeOptions& m_options;
    MergeReport& m_report;
    const Progress& m_progress;
    /// The target's name for each of the source's videos.
    QHash<QString, QString> m_videoNames;
    QHash<QByteArray, QString> m_namesByFootage;
};

} // namespace

QString MergeReport::summary() const {
    return Text::tr("Merged videos: %L1, marks: %L2, queries: %L3. Videos already in the archive: %L4.")
               .arg(videosAdded)
               .arg(marksAdded)
               .arg(queriesAdded)
               .arg(videosUnchanged) +
           (marksCleared > 0 ? ' ' + Text::tr("Marks cleared: %L1.").arg(marksCleared) : QString()) +
           (correctionsTaken > 0 ? ' ' + Text::tr("Corrections made or undone: %L1.").arg(correctionsTaken)
                                 : QString()) +
           (identitiesTaken > 0 ? ' ' + Text::tr("Identities added or changed: %L1.").arg(identitiesTaken)
                                : QString()) +
           (casesTaken > 0 ? ' ' + Text::tr("Cases added or changed: %L1.").arg(casesTaken) : QString());
}

MergeReport mergeArchives(const QString& targetPath, const QStringList& sourcePaths, const MergeOptions& options,
                          const Progress& progress) {
    // A mistyped name is refused before anything is written.
    for (const QString& path : sourcePaths) {
        [[maybe_unused]] const archive::Archive source(path, archive::Archive::Mode::ReadOnly);
    }
    archive::Archive target(targetPath, archive::Archive::Mode::CreateIfAbsent);
    target.requireWritable();
    MergeReport report;
    for (int done = 0; const QString& path : sourcePaths) {
        const auto onStep = [&](double share) {
            progress.step(0.5 * (done + share) / double(sourcePaths.size()),
                          Text::tr("Merging %1").arg(QFileInfo(path).fileName()));
        };
        if (QFileInfo(path).canonicalFilePath() != QFileInfo(targetPath).canonicalFilePath()) {
            const archive::Archive source(path, archive::Archive::Mode::ReadOnly);
            ArchiveMerger(target, source, options, report, progress).merge(onStep);
        }
        ++done;
    }
    index::updateIndex(targetPath, partOf(progress, 0.5, 1));
    return report;
}

} // namespace stakeout::workflows

#include "workflows/ingest.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "index/index.h"

#include "scene/parallel.h"
#include "workflows/detector_choice.h"
#include "workflows/footage_identity.h"
#include "workflows/ingest_plan.h"
#include "workflows/ingesting/clocks.h"
#include "workflows/progress_part.h"
#include "workflows/video_names.h"

#include <QFileInfo>

#include <map>
#include <set>

namespace stakeout::workflows {
namespace {

std::vector<FootageSource> sourcesOfShard(const std::vector<FootageSource>& all, Shard shard) {
    const auto boundary = [&](int shards) { return all.begin() + std::ssize(all) * shards / shard.count; };
    return {boundary(shard.number - 1), boundary(shard.number)};
}

class IngestJob {
public:
    IngestJob(const QString& archivePath, const IngestPlan& plan, const IngestOptions& options,
              const DetectorChoice& choice)
        : m_archive(archivePath, archive::Archive::Mode::CreateIfAbsent), m_plan(plan), m_options(options),
          m_choice(choice), m_files(m_archive.footageFiles()) {
        m_archive.requireWritable();
        for (Video& video : m_archive.videos()) {
            remember(std::move(video));
        }
        for (const archive::FailedFile& failure : m_archive.failedFiles()) {
            if (!failure.partlyKept) {
                m_failedPaths.insert(failure.path);
            }
        }
    }

    archive::Archive& archive() { return m_archive; }

    /// A fault of the footage is the file's outcome. One of the archive or the model ends the job.
    IngestedFile take(const FootageSource& source, const Progress& progress) {
        TrackedVideo tracked;
        archive::FootageFingerprint fingerprint;
        QStringList damage;
        try {
            const QByteArray sha256 = isUnchanged(source) ? m_files.at(source.path).sha256
                                                          : media::footageSha256(source.path, {progress.stop});
            const Video* same = knownBy(m_namesByContent, sha256);
            if (same != nullptr && !(m_options.replace && m_choice.mayReplace(*same))) {
                return skip(*same, source);
            }
            const QString name = same != nullptr ? same->name : nameFor(source, progress);
            tracked = track(source, name, progress, damage);
            tracked.video.footageSha256 = sha256;
            fingerprint = fingerprintOf(m_archive, tracked.video, progress);
        } catch (const perception::UnusableModel&) {
            throw;
        } catch (const media::RateNeeded& error) {
            return fail(source, error.message(), true);
        } catch (const Error& error) {
            return fail(source, error.message(), false);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            return fail(source,
                        Text::tr("%1 could not be analysed (%2).").arg(source.path, QString(error.what()).trimmed()),
                        false);
        }
        archive::Transaction transaction(m_archive.database());
        m_archive.addFootageFingerprint(fingerprint);
        if (m_options.followsChanges) {
            keepOverwrittenFootage(tracked.video, source);
        }
        store(tracked, damage, progress);
        m_archive.setFootageFile(source.path, {source.stamp, tracked.video.footageSha256});
        transaction.commit();
        return {source.path, IngestedFile::Outcome::Done, tracked.video.name, int(tracked.tracklets.size()),
                damage.join(u' ')};
    }

private:
    bool isUnchanged(const FootageSource& source) const {
        const auto before = m_files.find(source.path);
        return before != m_files.end() && before->second.stamp == source.stamp;
    }

    /// A recorder that writes in a ring uses a path again. The earlier video stays, without its footage.
    void keepOverwrittenFootage(Video& video, const FootageSource& source) {
        const auto old = m_known.find(video.name);
        if (old != m_known.end() && !m_archive.mayBeSameFootage(old->second.footageSha256, video.footageSha256)) {
            m_archive.setFootage(old->second.id, {}, old->second.footageSha256);
            video.name = freeNameFor(source);
        }
    }

    QString freeNameFor(const FootageSource& source) const {
        return freeVideoName(source.name, source.path, [this](const QString& name) { return m_known.contains(name); });
    }

    template <typename Key>
    const Video* knownBy(const std::map<Key, QString>& names, const Key& key) const {
        const auto found = names.find(key);
        return found == names.end() ? nullptr : &m_known.at(found->second);
    }

    void remember(Video video) {
        if (const auto old = m_known.find(video.name); old != m_known.end()) {
            m_namesByContent.erase(old->second.footageSha256);
        }
        video.frameTimes.reset();
        m_namesByContent[video.footageSha256] = m_namesByPath[video.path] = video.name;
        m_known[video.name] = video;
    }

    QString nameFor(const FootageSource& source, const Progress& progress) const {
        if (const Video* before = knownBy(m_namesByPath, source.path)) {
            if (!m_options.replace && !m_options.followsChanges) {
                throw Error(Text::tr("%1 has changed since it was ingested as “%2”. Use --replace to track it again, "
                                     "or rename it to keep both.")
                                .arg(source.path, before->name));
            }
            if (!m_choice.mayReplace(*before)) {
                throw Error(m_choice.whyTracksStay(*before));
            }
            return before->name;
        }
        QString name = freeNameFor(source);
        if (name != source.name) {
            progress.notice(Text::tr("Other content is already called “%1”, so %2 becomes “%3”.")
                                .arg(source.name, source.path, name));
        }
        return name;
    }

    TrackedVideo track(const FootageSource& source, const QString& name, const Progress& progress,
                       QStringList& damage) {
        const auto before = m_known.find(name);
        const bool isNew = before == m_known.end();
        std::optional<double> fps = m_options.fps ? m_options.fps : source.fps;
        if (!fps && !isNew) {
            fps = before->second.fps;
        }
        const media::Footage footage(source.path, fps, {progress.stop});
        const QString camera = isNew || source.cameraIsUsers ? source.camera : before->second.camera;
        Video video =
            footage.describe(timeZoneFor(camera, m_archive.cameras(), m_options), m_plan.namedTime(source.path));
        video.name = name;
        video.camera = camera;
        m_choice.recordIn(video);
        const int threads = m_options.threads > 0 ? m_options.threads : availableThreads();
        perception::FootageTracks tracks = perception::trackFootage(footage, m_choice.detector(), threads, progress);
        video.cameraMoves = std::move(tracks.cameraMoves);
        damage = footage.notices();
        if (!tracks.damage.isEmpty()) {
            damage.append(tracks.damage);
        }
        return {std::move(video), std::move(tracks.tracklets)};
    }

    void store(const TrackedVideo& tracked, const QStringList& damage, const Progress& progress) {
        Video video = tracked.video;
        if (!m_options.timeZone.isEmpty()) {
            moveToTimeZone(m_archive, video.camera, m_options.timeZone, m_plan);
        }
        video.id = m_known.contains(video.name) ? replaceWithNotice(m_archive, tracked, progress)
                                                : m_archive.addVideo(tracked);
        if (!damage.isEmpty()) {
            m_archive.recordFailure({video.path, damage.join(u' '), true});
            progress.notice(damage.join(u' '));
        }
        remember(std::move(video));
    }

    /// The tracks stay, but what the user now says of the video is taken, and footage that has moved is found again.
    IngestedFile skip(const Video& known, const FootageSource& source) {
        if (known.path != source.path && !QFileInfo::exists(known.path)) {
            m_archive.setFootage(known.id, source.path, known.footageSha256);
        }
        if (source.cameraIsUsers && source.camera != known.camera) {
            m_archive.setVideoCamera(known.id, source.camera);
        }
        if (m_failedPaths.contains(source.path)) {
            m_archive.forgetFailure(source.path);
        }
        if (!isUnchanged(source)) {
            m_archive.setFootageFile(source.path, {source.stamp, known.footageSha256});
        }
        return {source.path, IngestedFile::Outcome::Skipped, known.name, 0, m_choice.whyTracksStay(known)};
    }

    IngestedFile fail(const FootageSource& source, const QString& reason, bool needsRate) {
        m_archive.recordFailure({source.path, reason});
        return {source.path, IngestedFile::Outcome::Failed, {}, 0, reason, needsRate};
    }

    archive::Archive m_archive;
    const IngestPlan& m_plan;
    const IngestOptions& m_options;
    const DetectorChoice& m_choice;
    const std::map<QString, archive::FootageFile> m_files;
    std::map<QString, Video> m_known;
    std::map<QByteArray, QString> m_namesByContent;
    std::map<QString, QString> m_namesByPath;
    std::set<QString> m_failedPaths;
};

} // namespace

int IngestReport::count(IngestedFile::Outcome outcome) const {
    return int(std::ranges::count(files, outcome, &IngestedFile::outcome));
}

QString IngestReport::summary() const {
    int tracklets = 0;
    for (const IngestedFile& file : files) {
        tracklets += file.tracklets;
    }
    using enum IngestedFile::Outcome;
    return Text::tr("Videos ingested: %1 (tracklets: %2). Skipped: %3. Failed: %4.")
        .arg(count(Done))
        .arg(tracklets)
        .arg(count(Skipped))
        .arg(count(Failed));
}

IngestReport ingest(const QString& archivePath, const QStringList& paths, const IngestOptions& options,
                    const Progress& progress) {
    IngestPlan plan = planIngest(archivePath, findFootage(paths, progress), options);
    plan.sources = sourcesOfShard(plan.sources, options.shard);
    return ingestPlanned(archivePath, plan, options, DetectorChoice(options, progress), progress);
}

IngestReport ingestPlanned(const QString& archivePath, const IngestPlan& plan, const IngestOptions& options,
                           const DetectorChoice& choice, const Progress& progress) {
    IngestJob job(archivePath, plan, options, choice);
    for (const QString& sentence : plan.notices) {
        progress.notice(sentence);
    }
    double total = 1;
    for (const FootageSource& source : plan.sources) {
        total += double(source.stamp.bytes);
    }
    IngestReport report{choice.detector().name()};
    double done = 0;
    try {
        for (const FootageSource& source : plan.sources) {
            const double from = std::exchange(done, done + double(source.stamp.bytes) / total);
            const Progress part = partOf(progress, from, done, Text::tr("Ingesting %1").arg(source.name));
            part.step(0, {});
            report.files.push_back(job.take(source, part));
        }
    } catch (const Cancelled&) {
        settleClocks(job.archive(), plan, report.files, options, progress);
        throw;
    }
    settleClocks(job.archive(), plan, report.files, options, progress);
    index::updateIndex(archivePath, partOf(progress, 1, 1, Text::tr("Indexing")));
    return report;
}

} // namespace stakeout::workflows

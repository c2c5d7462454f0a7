#include "workflows/ingest.h"

#include "archive/archive.h"
#include "index/index.h"
#include "perception/neural/neural_detector.h"
#include "scene/parallel.h"
#include "workflows/detector_choice.h"
#include "workflows/footage_identity.h"
#include "workflows/ingest_sources.h"
#include "workflows/lookup.h"
#include "workflows/progress_part.h"
#include "workflows/video_names.h"

#include <QFileInfo>

#include <map>

namespace stakeout::workflows {
namespace {

std::vector<FootageSource> sourcesOfShard(const std::vector<FootageSource>& all, Shard shard) {
    const auto boundary = [&](int shards) { return all.begin() + std::ssize(all) * shards / shard.count; };
    return {boundary(shard.number - 1), boundary(shard.number)};
}

class IngestJob {
public:
    IngestJob(const QString& archivePath, const IngestOptions& options, const DetectorChoice& choice)
        : m_archive(archivePath, archive::Archive::Mode::CreateIfAbsent),
          m_camera(cameraNameIn(m_archive, options.camera)), m_options(options), m_choice(choice) {
        m_archive.requireWritable();
        for (Video& video : m_archive.videos()) {
            remember(std::move(video));
        }
    }

    /// A fault of the footage is the file's outcome. One of the archive or the model ends the job.
    IngestedFile take(const FootageSource& source, const Progress& progress) {
        TrackedVideo tracked;
        archive::FootageFingerprint fingerprint;
        QStringList damage;
        try {
            const QByteArray sha256 = media::footageSha256(source.path, {progress.stop});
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
        m_archive.addFootageFingerprint(fingerprint);
        store(tracked, damage, progress);
        return {source.path, IngestedFile::Outcome::Done, tracked.video.name, int(tracked.tracklets.size()),
                damage.join(u' ')};
    }

private:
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
            if (!m_options.replace) {
                throw Error(Text::tr("%1 has changed since it was ingested as “%2”. Use --replace to track it again, "
                                     "or rename it to keep both.")
                                .arg(source.path, before->name));
            }
            if (!m_choice.mayReplace(*before)) {
                throw Error(m_choice.whyTracksStay(*before));
            }
            return before->name;
        }
        QString name =
            freeVideoName(source.name, source.path, [this](const QString& n) { return m_known.contains(n); });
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
        const QString camera = !m_camera.isEmpty() ? m_camera : isNew ? cameraOf(source) : before->second.camera;
        Video video = footage.describe(cameraNamed(camera).timeZone);
        video.name = name;
        video.camera = camera;
        m_choice.recordIn(video);
        followUsersStart(video);
        const int threads = m_options.threads > 0 ? m_options.threads : availableThreads();
        perception::FootageTracks tracks = perception::trackFootage(footage, m_choice.detector(), threads, progress);
        damage = footage.notices();
        if (!tracks.damage.isEmpty()) {
            damage.append(tracks.damage);
        }
        return {std::move(video), std::move(tracks.tracklets)};
    }

    Camera cameraNamed(const QString& name) const {
        const std::vector<Camera> cameras = m_archive.cameras();
        const auto found = std::ranges::find(cameras, name, &Camera::name);
        Camera camera = found == cameras.end() ? Camera{name} : *found;
        if (!m_options.timeZone.isEmpty()) {
            camera.timeZone = m_options.timeZone;
        }
        return camera;
    }

    void followUsersStart(Video& video) {
        if (m_options.start) {
            UtcTime& next = m_nextStarts.try_emplace(video.camera, *m_options.start).first->second;
            video.start = next;
            video.startSource = StartSource::User;
            next += std::chrono::round<std::chrono::milliseconds>(video.duration());
        }
    }

    void store(const TrackedVideo& tracked, const QStringList& damage, const Progress& progress) {
        Video video = tracked.video;
        video.id = m_known.contains(video.name) ? replaceWithNotice(m_archive, tracked, progress)
                                                : m_archive.addVideo(tracked);
        if (!m_options.timeZone.isEmpty()) {
            m_archive.setCamera(cameraNamed(video.camera));
        }
        if (!damage.isEmpty()) {
            m_archive.recordFailure({video.path, damage.join(u' '), true});
            progress.notice(damage.join(u' '));
        }
        remember(std::move(video));
    }

    /// The tracks stay, but what the user now says of the video is taken, and footage that has moved is found again.
    IngestedFile skip(const Video& known, const FootageSource& source) {
        Video video = m_archive.video(known.id).value_or(known);
        if (!QFileInfo::exists(video.path)) {
            m_archive.setFootage(video.id, source.path, video.footageSha256);
        }
        if (!m_camera.isEmpty() && m_camera != video.camera) {
            m_archive.setVideoCamera(video.id, video.camera = m_camera);
        }
        for (const archive::FailedFile& failure : m_archive.failedFiles()) {
            if (failure.path == source.path && !failure.partlyKept) {
                m_archive.forgetFailure(failure.path);
            }
        }
        const std::optional<UtcTime> start = video.start;
        if (followUsersStart(video); video.start != start) {
            m_archive.setVideoStart(video.id, video.start);
        }
        return {source.path, IngestedFile::Outcome::Skipped, video.name, 0, m_choice.whyTracksStay(video)};
    }

    IngestedFile fail(const FootageSource& source, const QString& reason, bool needsRate) {
        m_archive.recordFailure({source.path, reason});
        return {source.path, IngestedFile::Outcome::Failed, {}, 0, reason, needsRate};
    }

    archive::Archive m_archive;
    /// The camera that the user named, as the archive spells it.
    const QString m_camera;
    const IngestOptions& m_options;
    const DetectorChoice& m_choice;
    std::map<QString, Video> m_known;
    std::map<QByteArray, QString> m_namesByContent;
    std::map<QString, QString> m_namesByPath;
    std::map<QString, UtcTime> m_nextStarts;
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
    archive::requireTimeZone(options.timeZone);
    const std::vector<FootageSource> sources = sourcesOfShard(findFootage(paths, progress), options.shard);
    const DetectorChoice choice(options, progress);
    IngestJob job(archivePath, options, choice);
    double total = 1;
    for (const FootageSource& source : sources) {
        total += double(source.bytes);
    }
    IngestReport report{choice.detector().name()};
    double done = 0;
    for (const FootageSource& source : sources) {
        const double from = std::exchange(done, done + double(source.bytes) / total);
        const Progress part = partOf(progress, from, done, Text::tr("Ingesting %1").arg(source.name));
        part.step(0, {});
        report.files.push_back(job.take(source, part));
    }
    index::updateIndex(archivePath, partOf(progress, 1, 1, Text::tr("Indexing")));
    return report;
}

} // namespace stakeout::workflows

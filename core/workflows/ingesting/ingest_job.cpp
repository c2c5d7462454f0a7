#include "workflows/ingesting/ingest_job.h"

#include "archive/database.h"
#include "archive/scene_histories.h"
#include "perception/track_cutting.h"
#include "scene/parallel.h"
#include "workflows/footage_identity.h"
#include "workflows/ingesting/clocks.h"
#include "workflows/ingesting/reels.h"
#include "workflows/progress_part.h"
#include "workflows/video_names.h"

#include <QFileInfo>

namespace stakeout::workflows {

IngestJob::IngestJob(const QString& archivePath, const IngestPlan& plan, const IngestOptions& options,
                     const DetectorChoice& choice, const Progress& progress)
    : m_archive(archivePath, archive::Archive::Mode::CreateIfAbsent), m_plan(plan), m_options(options),
      m_choice(choice), m_progress(progress), m_files(m_archive.footageFiles()) {
    m_archive.requireWritable();
    for (const Video& video : m_archive.videos()) {
        remember(video);
    }
    for (const archive::FailedFile& failure : m_archive.failedFiles()) {
        if (!failure.partlyKept) {
            m_failedPaths.insert(failure.path);
        }
    }
    for (const FootageSource& source : plan.sources) {
        m_totalBytes += double(source.stamp.bytes);
    }
}

void IngestJob::run() {
    const std::vector<std::size_t> order = inOrderOfReels(m_plan.sources);
    for (auto first = order.begin(); first != order.end();) {
        const auto end = std::find_if(first + 1, order.end(), [&](std::size_t position) {
            return !shareReel(m_plan.sources[*first], m_plan.sources[position]);
        });
        indexSideBySide({first, end});
        for (; first != end; ++first) {
            m_progress.throwIfCancelled();
            take(m_plan.sources[*first]);
            m_takenBytes += double(m_plan.sources[*first].stamp.bytes);
        }
    }
    finishReel();
}

void IngestJob::indexSideBySide(std::span<const std::size_t> positions) const {
    std::vector<QString> paths;
    for (const std::size_t position : positions) {
        if (!isUnchanged(m_plan.sources[position])) {
            paths.push_back(m_plan.sources[position].path);
        }
    }
    parallelFor(paths.size() > 1 ? paths.size() : 0, threads(), [&](std::size_t file, int) {
        try {
            media::cachedFrameIndex(paths[file], {m_progress.stop});
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception&) {
            // It fails again in its turn, and that is its outcome.
            return;
        }
    });
}

int IngestJob::threads() const {
    return m_options.threads > 0 ? m_options.threads : availableThreads();
}

std::vector<IngestedFile> IngestJob::outcomes() const {
    std::vector<IngestedFile> files;
    files.reserve(m_outcomes.size());
    for (const auto& [source, outcome] : m_outcomes) {
        files.push_back(outcome);
    }
    return files;
}

void IngestJob::take(const FootageSource& source) {
    Seconds length{0};
    for (const ReelFile& file : m_reel) {
        length += file.video.duration();
    }
    if (!m_reel.empty() &&
        (source.reelStart ? source.reelStart != m_reel.back().source->reelStart : length >= reelLength)) {
        finishReel();
    }
    if (m_reel.empty()) {
        m_progress.step(m_takenBytes / m_totalBytes, Text::tr("Ingesting %1").arg(source.name));
    }
    QByteArray sha256;
    const auto hash = [&] {
        sha256 =
            isUnchanged(source) ? m_files.at(source.path).sha256 : media::footageSha256(source.path, {m_progress.stop});
    };
    if (!attempt(&source, hash)) {
        return;
    }
    // A copy is known as one only once its original is stored.
    if (std::ranges::any_of(m_reel, [&](const ReelFile& file) { return file.video.footageSha256 == sha256; })) {
        finishReel();
    }
    if (std::optional<ReelFile> file = open(source, sha256)) {
        if (!continuesReel(*file)) {
            finishReel();
        }
        m_reel.push_back(std::move(*file));
        m_hasFailedSinceReel = false;
    }
}

std::optional<IngestJob::ReelFile> IngestJob::open(const FootageSource& source, const QByteArray& sha256) {
    const Video* same = knownBy(m_namesByContent, sha256);
    if (same != nullptr && !(m_options.replace && m_choice.mayReplace(*same))) {
        skip(*same, source);
        ReelFile known{&source, *same};
        known.video.camera = source.cameraIsUsers ? source.camera : same->camera;
        return same->path == source.path && same->detector == m_choice.detector().name()
                   ? std::optional(std::move(known))
                   : std::nullopt;
    }
    ReelFile file{&source};
    const auto describe = [&] {
        const QString name = same != nullptr ? same->name : nameFor(source);
        const auto before = m_known.find(name);
        const bool isNew = before == m_known.end();
        std::optional<double> fps = m_options.fps ? m_options.fps : source.fps;
        if (!fps && !isNew) {
            fps = before->second.fps;
        }
        const QString camera = isNew || source.cameraIsUsers ? source.camera : before->second.camera;
        file.video = file.footage.emplace(source.path, fps, Progress{m_progress.stop})
                         .describe(timeZoneFor(camera, m_archive.cameras(), m_options), m_plan.namedTime(source.path));
        file.video.name = name;
        file.video.camera = camera;
        file.video.footageSha256 = sha256;
    };
    return attempt(&source, describe) ? std::optional(std::move(file)) : std::nullopt;
}

bool IngestJob::continuesReel(const ReelFile& file) const {
    // A file that has failed leaves a gap, which the user's start does not close.
    return !m_reel.empty() && canTrackAcross(m_reel.back().video, file.video, m_options.start && !m_hasFailedSinceReel);
}

void IngestJob::finishReel() {
    if (!std::ranges::all_of(m_reel, &ReelFile::isKnown)) {
        double bytes = 0;
        for (const ReelFile& file : m_reel) {
            bytes += double(file.source->stamp.bytes);
        }
        const Progress part = partOf(m_progress, (m_takenBytes - bytes) / m_totalBytes, m_takenBytes / m_totalBytes,
                                     Text::tr("Ingesting %1").arg(m_reel.front().source->name));
        if (!trackAndStore(m_reel, part) && m_reel.size() > 1) {
            // One file, which the recorder may just have deleted, must not take the others with it.
            for (const ReelFile& file : m_reel) {
                if (!file.isKnown()) {
                    trackAndStore({file}, part);
                }
            }
        }
    }
    m_reel.clear();
}

bool IngestJob::trackAndStore(const std::vector<ReelFile>& reel, const Progress& progress) {
    std::vector<TrackedFile> found;
    if (!attempt(reel.size() == 1 ? reel.front().source : nullptr, [&] { found = track(reel, progress); })) {
        return false;
    }
    archive::Transaction transaction(m_archive.database());
    const QByteArray history = found.front().history;
    std::vector<Video> videos;
    for (std::size_t i = 0; i < reel.size(); ++i) {
        videos.push_back(reel[i].video);
        store(reel[i], std::move(found[i]));
    }
    archive::setSceneHistory(m_archive.database(), videos, history);
    transaction.commit();
    return true;
}

std::vector<IngestJob::TrackedFile> IngestJob::track(const std::vector<ReelFile>& reel,
                                                     const Progress& progress) const {
    std::vector<media::Footage> files;
    files.reserve(reel.size());
    for (const ReelFile& file : reel) {
        files.push_back(file.footage ? *file.footage
                                     : media::Footage(file.source->path, file.video.fps, {progress.stop}));
    }
    const media::Reel joined(std::move(files));
    const perception::FootageTracks tracks = perception::trackFootage(joined, m_choice.detector(), threads(), progress);
    std::vector<TrackedFile> found;
    for (std::size_t i = 0; i < reel.size(); ++i) {
        perception::FootageTracks own = perception::tracksWithin(tracks, joined.framesOf(i));
        TrackedFile& file = found.emplace_back(
            TrackedFile{.tracked = {reel[i].video, std::move(own.tracklets)}, .history = tracks.history});
        file.tracked.video.cameraMoves = std::move(own.cameraMoves);
        m_choice.recordIn(file.tracked.video);
        file.damage = joined.files()[i].notices() << tracks.damage[qsizetype(i)];
        file.damage.removeAll(QString());
        if (!reel[i].isKnown()) {
            file.fingerprint = fingerprintOf(m_archive, file.tracked.video, progress);
        }
    }
    return found;
}

void IngestJob::store(const ReelFile& file, TrackedFile found) {
    const FootageSource& source = *file.source;
    Video& video = found.tracked.video;
    const QString damage = found.damage.join(u' ');
    if (!m_options.timeZone.isEmpty()) {
        moveToTimeZone(m_archive, video.camera, m_options.timeZone, m_plan);
    }
    if (file.isKnown()) {
        // The user may have corrected or removed it meanwhile.
        const std::optional<Video> present = m_archive.video(video.id);
        if (!present) {
            return;
        }
        std::tie(video.name, video.camera, video.start, video.startSource) =
            std::tie(present->name, present->camera, present->start, present->startSource);
        m_archive.replaceVideo(found.tracked);
        m_outcomes.at(&source).joinedNewFiles = true;
    } else {
        m_archive.addFootageFingerprint(found.fingerprint);
        if (m_options.followsChanges) {
            keepOverwrittenFootage(video, source);
        }
        video.id = m_known.contains(video.name) ? replaceWithNotice(m_archive, found.tracked, m_progress)
                                                : m_archive.addVideo(found.tracked);
        m_archive.setFootageFile(source.path, {source.stamp, video.footageSha256});
        remember(video);
        m_outcomes[&source] = {source.path, IngestedFile::Outcome::Done, video.name,
                               int(found.tracked.tracklets.size()), damage};
        if (!damage.isEmpty()) {
            m_progress.notice(damage);
        }
    }
    if (!damage.isEmpty()) {
        m_archive.recordFailure({video.path, damage, true});
    }
}

/// The tracks stay, but what the user now says of the video is taken, and footage that has moved is found again.
void IngestJob::skip(const Video& known, const FootageSource& source) {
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
    m_outcomes[&source] = {source.path, IngestedFile::Outcome::Skipped, known.name, 0, m_choice.whyTracksStay(known)};
}

bool IngestJob::attempt(const FootageSource* blamed, const std::function<void()>& work) {
    IngestedFile failure{blamed != nullptr ? blamed->path : QString(), IngestedFile::Outcome::Failed};
    try {
        work();
        return true;
    } catch (const perception::UnusableModel&) {
        throw;
    } catch (const media::RateNeeded& error) {
        failure.reason = error.message();
        failure.needsRate = true;
    } catch (const Error& error) {
        failure.reason = error.message();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        failure.reason = Text::tr("%1 could not be analysed (%2).").arg(failure.path, QString(error.what()).trimmed());
    }
    if (blamed != nullptr) {
        m_archive.recordFailure({failure.path, failure.reason});
        m_outcomes[blamed] = failure;
        m_hasFailedSinceReel = true;
    }
    return false;
}

bool IngestJob::isUnchanged(const FootageSource& source) const {
    const auto before = m_files.find(source.path);
    return before != m_files.end() && before->second.stamp == source.stamp;
}

QString IngestJob::nameFor(const FootageSource& source) const {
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
        m_progress.notice(
            Text::tr("Other content is already called “%1”, so %2 becomes “%3”.").arg(source.name, source.path, name));
    }
    return name;
}

QString IngestJob::freeNameFor(const FootageSource& source) const {
    return freeVideoName(source.name, source.path, [this](const QString& name) {
        return m_known.contains(name) ||
               std::ranges::any_of(m_reel, [&](const ReelFile& file) { return file.video.name == name; });
    });
}

/// A recorder that writes in a ring uses a path again. The earlier video stays, without its footage.
void IngestJob::keepOverwrittenFootage(Video& video, const FootageSource& source) {
    const auto old = m_known.find(video.name);
    if (old != m_known.end() && !m_archive.mayBeSameFootage(old->second.footageSha256, video.footageSha256)) {
        m_archive.setFootage(old->second.id, {}, old->second.footageSha256);
        video.name = freeNameFor(source);
    }
}

void IngestJob::remember(const Video& video) {
    if (const auto old = m_known.find(video.name); old != m_known.end()) {
        m_namesByContent.erase(old->second.footageSha256);
    }
    m_namesByContent[video.footageSha256] = m_namesByPath[video.path] = video.name;
    m_known[video.name] = video;
}

template <typename Key>
const Video* IngestJob::knownBy(const std::map<Key, QString>& names, const Key& key) const {
    const auto found = names.find(key);
    return found == names.end() ? nullptr : &m_known.at(found->second);
}

} // namespace stakeout::workflows

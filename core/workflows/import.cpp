#include "workflows/import.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "index/index.h"
#include "scene/parallel.h"
#include "workflows/footage_identity.h"
#include "workflows/importing/plan.h"
#include "workflows/lookup.h"
#include "workflows/progress_part.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <future>

namespace stakeout::workflows {
namespace {

// A transaction holds whole videos up to about this many boxes: syncing after each short video would take longer
// than writing it, and anyone marking the archive meanwhile waits for one transaction at most.
constexpr std::int64_t boxesPerTransaction = 200'000;

std::int64_t importCostOf(const PlannedVideo& planned) {
    constexpr std::int64_t costOfAVideo = 50;
    return costOfAVideo + (planned.source ? planned.source->boxCount : 0);
}

class ImportWriter {
public:
    ImportWriter(archive::Archive& archive, const formats::TrackSet& tracks, const ImportOptions& options,
                 const Progress& progress)
        : m_archive(archive), m_tracks(tracks), m_options(options), m_progress(progress) {}

    /// Prepares each batch on other threads while the one before is written.
    ImportReport write(std::vector<PlannedVideo> plan) {
        // Names that the archive already has go first, so that a conflict is met before anything is added.
        std::ranges::stable_partition(plan, [&](PlannedVideo& planned) { return adoptStoredExtent(planned); });
        for (const PlannedVideo& planned : plan) {
            if (!planned.video.footageSha256.isEmpty()) {
                m_archive.addFootageFingerprint(fingerprintOf(m_archive, planned.video, m_progress));
            }
        }
        const std::vector<std::span<const PlannedVideo>> batches = batchesOf(plan);
        std::future<std::vector<TrackedVideo>> next;
        for (std::size_t i = 0; i < batches.size(); ++i) {
            m_progress.step(double(i) / double(batches.size()), Text::tr("Storing tracks"));
            const std::vector<TrackedVideo> ready = i == 0 ? prepare(batches[0]) : next.get();
            if (i + 1 < batches.size()) {
                next = std::async(std::launch::async, [this, batch = batches[i + 1]] { return prepare(batch); });
            }
            archive::Transaction transaction(m_archive.database());
            for (std::size_t j = 0; j < ready.size(); ++j) {
                store(ready[j], batches[i][j].source);
            }
            transaction.commit();
        }
        return m_report;
    }

private:
    /// Whether the archive has the name. What was only guessed of such a video gives way to what is stored.
    bool adoptStoredExtent(PlannedVideo& planned) const {
        const std::optional<Video> stored = m_archive.videoNamed(planned.video.name);
        Video& video = planned.video;
        if (stored && planned.sizeGuessed) {
            video.width = stored->width;
            video.height = stored->height;
        }
        if (stored && planned.lengthGuessed) {
            video.frames = std::max(video.frames, stored->frames);
        }
        return stored.has_value();
    }

    static std::vector<std::span<const PlannedVideo>> batchesOf(std::span<const PlannedVideo> plan) {
        std::vector<std::span<const PlannedVideo>> batches;
        // The first are small, so that writing starts soon.
        for (std::int64_t limit = boxesPerTransaction / 128; !plan.empty();
             limit = std::min(2 * limit, boxesPerTransaction)) {
            std::size_t count = 0;
            for (std::int64_t cost = 0; count < plan.size() && cost < limit; ++count) {
                cost += importCostOf(plan[count]);
            }
            batches.push_back(plan.first(count));
            plan = plan.subspan(count);
        }
        return batches;
    }

    std::vector<TrackedVideo> prepare(std::span<const PlannedVideo> batch) const {
        std::vector<TrackedVideo> ready(batch.size());
        parallelFor(batch.size(), availableThreads(),
                    [&](std::size_t i, int) { ready[i] = trackedVideoOf(batch[i], m_tracks, m_progress); });
        return ready;
    }

    void store(const TrackedVideo& tracked, const formats::SourceVideo* source) {
        const std::optional<Video> before = m_archive.videoNamed(tracked.video.name);
        if (before && !source) {
            ++m_report.videosUnchanged;
            return;
        }
        const VideoId id = addOrReplace(tracked, before);
        if (before && m_archive.video(id)->revision == before->revision) {
            ++m_report.videosUnchanged;
        } else {
            ++m_report.videosAdded;
            m_report.tracklets += std::ssize(tracked.tracklets);
            for (const Tracklet& tracklet : tracked.tracklets) {
                m_report.boxes += std::ssize(tracklet.boxes);
            }
        }
        if (source && !source->events.empty()) {
            std::vector<Event> events = source->events;
            for (Event& event : events) {
                auto& [video, span, box] = event.volume;
                video = tracked.video.name;
                span = source->placement.spanOf(span, tracked.video);
                box = formats::Placement{.width = source->placement.width, .height = source->placement.height}.boxOf(
                    box, tracked.video);
            }
            m_archive.addEvents(events);
            m_report.events += std::ssize(events);
        }
    }

    VideoId addOrReplace(const TrackedVideo& tracked, const std::optional<Video>& before) {
        try {
            return m_archive.addVideo(tracked);
        } catch (const archive::VideoConflict&) {
            // A video that an earlier import only listed has been waiting for its tracks.
            const bool onlyListed = before && before->detector.isEmpty() && m_archive.counts(before->id).boxes == 0;
            if (!m_options.replace && !onlyListed) {
                throw;
            }
        }
        return replaceWithNotice(m_archive, tracked, m_progress);
    }

    archive::Archive& m_archive;
    const formats::TrackSet& m_tracks;
    const ImportOptions& m_options;
    const Progress& m_progress;
    ImportReport m_report;
};

void setZoneOfCameras(archive::Archive& archive, const std::vector<PlannedVideo>& plan, const QString& timeZone) {
    QSet<QString> names;
    for (const PlannedVideo& planned : plan) {
        names.insert(archive.videoNamed(planned.video.name).value_or(planned.video).camera);
    }
    archive::Transaction transaction(archive.database());
    for (Camera& camera : archive.cameras()) {
        if (names.contains(camera.name)) {
            camera.timeZone = timeZone;
            archive.setCamera(camera);
        }
    }
    transaction.commit();
}

ImportReport readAndStore(const QString& archivePath, const QStringList& paths, const ImportOptions& options,
                          const Progress& progress) {
    const QString folder = QFileInfo(archivePath).absolutePath();
    ImportSources sources{formats::TrackSet(folder), folder};
    readImportSources(sources, paths, options, partOf(progress, 0, 0.2));
    std::vector<PlannedVideo> plan = planImport(sources, options, partOf(progress, 0.2, 0.2));
    // Two boxes for one track on one frame show only when the tracks are put together, so that is tried first.
    parallelFor(plan.size(), availableThreads(), [&](std::size_t i, int) {
        progress.throwIfCancelled();
        if (plan[i].source) {
            sources.tracks.tracksOf(*plan[i].source, plan[i].video);
        }
    });

    archive::Archive archive(archivePath, archive::Archive::Mode::CreateIfAbsent);
    if (const QString camera = cameraNameIn(archive, options.camera); !camera.isEmpty()) {
        std::ranges::for_each(plan, [&](PlannedVideo& planned) { planned.video.camera = camera; });
    }
    const Progress storing = partOf(progress, 0.2, 0.5);
    ImportReport report = ImportWriter(archive, sources.tracks, options, storing).write(plan);
    archive.addEvents(sources.events);
    report.events += std::ssize(sources.events);
    if (!options.timeZone.isEmpty()) {
        setZoneOfCameras(archive, plan, options.timeZone);
    }
    return report;
}

} // namespace

std::optional<QSize> pictureSizeIn(const QString& text) {
    static const QRegularExpression size(R"(^\s*([1-9]\d{0,5})\s*[xX\x{d7}]\s*([1-9]\d{0,5})\s*$)");
    const QRegularExpressionMatch match = size.match(text);
    return match.hasMatch() ? std::optional(QSize(match.captured(1).toInt(), match.captured(2).toInt())) : std::nullopt;
}

QString ImportReport::summary() const {
    QStringList sentences;
    if (videosAdded > 0 || (videosUnchanged == 0 && events == 0)) {
        sentences += Text::tr("Imported %Ln video(s). Tracklets: %L1. Boxes: %L2.", nullptr, videosAdded)
                         .arg(tracklets)
                         .arg(boxes);
    }
    if (videosUnchanged > 0) {
        sentences += Text::tr("The archive already had %Ln video(s).", nullptr, videosUnchanged);
    }
    if (events > 0) {
        sentences += Text::tr("True events: %L1.").arg(events);
    }
    return sentences.join(' ');
}

ImportReport importTracks(const QString& archivePath, const QStringList& paths, const ImportOptions& options,
                          const Progress& progress) {
    archive::requireTimeZone(options.timeZone);
    // An archive that cannot be used is refused before the reading, and a new one is made only after it.
    if (QFileInfo(archivePath).size() > 0) {
        archive::Archive(archivePath).requireWritable();
    }
    const ImportReport report = readAndStore(archivePath, paths, options, progress);
    index::updateIndex(archivePath, partOf(progress, 0.5, 1));
    return report;
}

} // namespace stakeout::workflows

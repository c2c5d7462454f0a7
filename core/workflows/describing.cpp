#include "workflows/describing.h"

#include "archive/archive.h"
#include "archive/corrections.h"
#include "archive/gallery.h"
#include "index/index.h"
#include "perception/track_appearance.h"
#include "workflows/footage_identity.h"
#include "workflows/progress_part.h"

namespace stakeout::workflows {
namespace {

/// The original tracks are described, since every correction starts from them again.
bool describeOriginals(archive::Archive& archive, const Video& video, const media::Footage& footage,
                       const Progress& progress) {
    TrackedVideo tracked{video, archive::originalTracklets(archive, video.id)};
    if (perception::addAppearance(tracked.tracklets, footage, progress) == 0) {
        return false;
    }
    archive::Transaction transaction(archive.database());
    const std::optional<Video> now = archive.video(video.id);
    if (!now || now->revision != video.revision) {
        return false;
    }
    // Storing a video forgets that its file was damaged.
    std::vector<archive::FailedFile> damage = archive.failedFiles();
    std::erase_if(damage, [&](const archive::FailedFile& file) { return file.path != now->path; });
    tracked.video = *now;
    archive.replaceVideo(tracked);
    for (const archive::FailedFile& file : damage) {
        archive.recordFailure(file);
    }
    transaction.commit();
    return true;
}

/// Those that were drawn or split off.
bool describeCorrected(archive::Archive& archive, const Video& video, const media::Footage& footage,
                       const Progress& progress) {
    std::vector<Tracklet> tracklets = archive.tracklets(video.id);
    const std::vector<Tracklet> before = tracklets;
    const bool hasGained = perception::addAppearance(tracklets, footage, progress) > 0;
    for (std::size_t i = 0; i < tracklets.size(); ++i) {
        if (tracklets[i].descriptor != before[i].descriptor) {
            archive::setDescriptor(archive, tracklets[i].id, tracklets[i].descriptor);
        }
    }
    return hasGained;
}

} // namespace

int describeTracks(const QString& archivePath, const Progress& progress) {
    archive::Archive archive(archivePath);
    archive.requireWritable();
    const std::vector<VideoId> lacking = archive::videosLackingDescriptors(archive);
    int described = 0;
    for (std::size_t i = 0; i < lacking.size(); ++i) {
        const auto share = [&](std::size_t done) { return 0.9 * double(done) / double(lacking.size()); };
        const Progress part = partOf(progress, share(i), share(i + 1));
        const std::optional<Video> video = archive.video(lacking[i]);
        std::optional<media::Footage> footage;
        try {
            footage = video ? std::optional(unchangedFootageOf(*video, {progress.stop})) : std::nullopt;
        } catch (const Error& error) {
            progress.notice(error.message());
        }
        if (footage) {
            const bool originalsGained = describeOriginals(archive, *video, *footage, part);
            const bool correctedGained = !archive::corrections(archive, video->name).empty() &&
                                         describeCorrected(archive, *video, *footage, {progress.stop});
            described += int(originalsGained || correctedGained);
        }
    }
    index::updateIndex(archivePath, partOf(progress, 0.9, 1));
    return described;
}

} // namespace stakeout::workflows

#include "workflows/upkeep.h"

#include "archive/archive.h"
#include "archive/cases.h"
#include "archive/corrections.h"
#include "archive/database.h"
#include "archive/identities.h"
#include "formats/date_text.h"
#include "index/index.h"
#include "media/footage.h"
#include "workflows/lookup.h"

#include <QDirIterator>

namespace stakeout::workflows {
namespace {

/// Video files, and folders of images. Those named as the missing footage was come first, since hashing is slow.
QStringList footageCandidates(const QStringList& places, const std::vector<Video>& missing, const Progress& progress) {
    QSet<QString> formerNames;
    for (const Video& video : missing) {
        formerNames.insert(QFileInfo(video.path).fileName());
    }
    const auto hasFormerName = [&](const QString& path) { return formerNames.contains(QFileInfo(path).fileName()); };
    QStringList found;
    for (const QString& place : places) {
        if (!QFileInfo::exists(place)) {
            throw Error(Text::tr("%1 does not exist.").arg(place));
        }
        if (QFileInfo(place).isFile() || !media::imagesIn(place).isEmpty()) {
            found.append(QFileInfo(place).absoluteFilePath());
        }
        QDirIterator entries(place, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            progress.throwIfCancelled();
            const QFileInfo entry = entries.nextFileInfo();
            const QString path = entry.absoluteFilePath();
            if (entry.isDir() ? !media::imagesIn(path).isEmpty() : media::hasVideoSuffix(path) || hasFormerName(path)) {
                found.append(path);
            }
        }
    }
    found.sort();
    std::stable_partition(found.begin(), found.end(), hasFormerName);
    return found;
}

} // namespace

Video correctVideo(archive::Archive& archive, const QString& name, const QString& camera, const QString& start) {
    const Video video = requireVideo(archive, name);
    if (!camera.isEmpty() || !start.isEmpty()) {
        archive::Transaction transaction(archive.database());
        if (!camera.isEmpty()) {
            archive.setVideoCamera(video.id, cameraNameIn(archive, camera));
        }
        if (!start.isEmpty()) {
            const QString timeZone = requireCamera(archive, camera.isEmpty() ? video.camera : camera).timeZone;
            archive.setVideoStart(video.id, formats::timeFromText(start, timeZone));
        }
        transaction.commit();
    }
    return requireVideo(archive, video.name);
}

QString removalQuestion(const archive::Archive& archive, const std::vector<VideoId>& videos) {
    std::int64_t marks = 0;
    std::int64_t corrections = 0;
    QStringList items;
    for (const VideoId video : videos) {
        items << archive::caseItemsOn(archive, archive.video(video).value_or(Video()).name);
        corrections += std::ranges::count_if(archive::corrections(archive, archive.video(video).value_or(Video()).name),
                                             [](const Correction& correction) { return !correction.undoneBy; });
        marks += archive.counts(video).marks;
    }
    const QString question =
        videos.size() == 1
            ? Text::tr("Remove \"%1\" from the archive?").arg(archive.video(videos.front()).value_or(Video()).name)
            : Text::tr("Remove %L1 videos from the archive?").arg(videos.size());
    items.removeDuplicates();
    std::int64_t sightings = 0;
    for (const Identity& identity : archive::identities(archive)) {
        sightings += std::ranges::count_if(archive::trailOf(archive, identity.id), [&](const JudgedSighting& sighting) {
            return std::ranges::count(videos, sighting.video.id) > 0;
        });
    }
    return question + ' ' +
           (sightings > 0 ? Text::tr("Confirmed sightings that would go too: %L1.").arg(sightings) + ' ' : QString()) +
           (items.isEmpty() ? QString()
                            : Text::tr("%Ln item(s) of cases would go too.", nullptr, int(items.size())) + ' ') +
           (corrections > 0 ? Text::tr("%Ln correction(s) would go too.", nullptr, int(corrections)) + ' '
                            : QString()) +
           Text::tr("%Ln mark(s) would be lost for good. The footage is not touched.", nullptr, int(marks));
}

void removeVideos(const QString& archivePath, const std::vector<VideoId>& videos, const Progress& progress) {
    archive::Archive archive(archivePath);
    // Anyone marking the archive meanwhile waits for one transaction at most.
    constexpr std::int64_t boxesPerRemoval = 200'000;
    for (std::size_t next = 0; next < videos.size();) {
        progress.step(double(next) / double(videos.size()), Text::tr("Removing videos"));
        archive::Transaction transaction(archive.database());
        constexpr std::int64_t costOfAVideo = 200;
        for (std::int64_t cost = 0; next < videos.size() && cost < boxesPerRemoval; ++next) {
            cost += costOfAVideo + archive.counts(videos[next]).boxes;
            archive.removeVideo(videos[next]);
        }
        transaction.commitAndGiveWay();
    }
    index::updateIndex(archivePath, progress);
}

std::vector<Video> videosWithMissingFootage(const archive::Archive& archive) {
    std::vector<Video> videos = archive.videos();
    std::erase_if(videos, [](const Video& video) {
        return (video.path.isEmpty() && video.footageSha256.isEmpty()) || QFileInfo::exists(video.path);
    });
    return videos;
}

QString RelinkReport::summary() const {
    if (relinked.isEmpty() && stillMissing.isEmpty()) {
        return Text::tr("No footage is missing.");
    }
    return Text::tr("Videos relinked: %L1. Still missing: %L2.").arg(relinked.size()).arg(stillMissing.size());
}

RelinkReport relinkFootage(const QString& archivePath, const QStringList& places, const Progress& progress) {
    archive::Archive archive(archivePath);
    archive.requireWritable();
    std::vector<Video> missing = videosWithMissingFootage(archive);
    const QStringList candidates = footageCandidates(places, missing, progress);
    RelinkReport report;
    for (qsizetype i = 0; i < candidates.size() && !missing.empty(); ++i) {
        progress.step(double(i) / double(candidates.size()),
                      Text::tr("Checking %1").arg(QFileInfo(candidates[i]).fileName()));
        QByteArray hash;
        try {
            hash = media::footageSha256(candidates[i], {.stop = progress.stop});
        } catch (const Error& error) {
            progress.notice(error.message());
            continue;
        }
        std::erase_if(missing, [&](const Video& video) {
            if (video.footageSha256 == hash) {
                archive.setFootage(video.id, candidates[i], hash);
                report.relinked.append(video.name);
            }
            return video.footageSha256 == hash;
        });
    }
    std::ranges::transform(missing, std::back_inserter(report.stillMissing), &Video::name);
    return report;
}

} // namespace stakeout::workflows

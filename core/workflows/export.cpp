#include "workflows/export.h"

#include "archive/archive.h"
#include "archive/corrections.h"
#include "archive/database.h"
#include "formats/event_csv.h"
#include "formats/video_csv.h"
#include "formats/writers.h"
#include "scene/output_file.h"
#include "workflows/lookup.h"

namespace stakeout::workflows {
namespace {

void exportTracks(const archive::Archive& archive, const std::vector<Video>& videos, QIODevice& device,
                  const ExportOptions& options, const Progress& progress) {
    const bool mot = options.format == "mot";
    if (mot && videos.size() > 1) {
        throw Error(
            Text::tr("A MOT file holds one video, and this archive has %1. Choose one with --video, such as \"%2\".")
                .arg(videos.size())
                .arg(videos.front().name));
    }
    const QString wanted = options.className.toLower();
    formats::CsvWriter writer(device);
    if (!mot) {
        formats::writeTrackCsvHeader(writer);
    }
    for (int done = 0; const Video& video : videos) {
        progress.step(double(done++) / double(videos.size()), Text::tr("Exporting tracks"));
        std::vector<Tracklet> tracklets =
            options.uncorrected ? archive::originalTracklets(archive, video.id) : archive.tracklets(video.id);
        std::erase_if(tracklets, [&](const Tracklet& tracklet) {
            const QString& name = tracklet.likeliestClass();
            return !wanted.isEmpty() && name != wanted && nameOf(kindOf(name)) != wanted;
        });
        mot ? formats::writeMot(writer, tracklets) : formats::writeTrackCsv(writer, video.name, tracklets);
    }
    writer.flush();
}

} // namespace

QStringList exportFormatNames() {
    return {"csv", "mot", "videos", "events"};
}

void exportArchive(const archive::Archive& archive, QIODevice& device, const ExportOptions& options,
                   const Progress& progress) {
    const archive::Transaction snapshot(archive.database(), archive::Transaction::Kind::Read);
    const std::vector videos =
        options.video.isEmpty() ? archive.videos() : std::vector{requireVideo(archive, options.video)};
    if (options.format == "videos") {
        formats::writeVideosCsv(device, videos);
    } else if (options.format == "events") {
        std::vector<Event> events = archive.events();
        std::erase_if(events, [&](const Event& event) {
            return !options.video.isEmpty() && event.volume.video != videos.front().name;
        });
        formats::writeEventsCsv(device, events);
    } else {
        exportTracks(archive, videos, device, options, progress);
    }
}

void exportArchiveToFile(const archive::Archive& archive, const QString& path, const ExportOptions& options,
                         const Progress& progress) {
    OutputFile file(path, progress);
    exportArchive(archive, file.device(), options, progress);
    file.finish();
}

} // namespace stakeout::workflows

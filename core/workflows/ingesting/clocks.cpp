#include "workflows/ingesting/clocks.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "workflows/ingesting/starts.h"

#include <set>

namespace stakeout::workflows {
namespace {

void storeStarts(archive::Archive& archive, const std::vector<Video>& videos, const std::vector<Video>& before) {
    for (std::size_t i = 0; i < videos.size(); ++i) {
        if (videos[i].start != before[i].start || videos[i].startSource != before[i].startSource) {
            archive.setVideoStart(videos[i].id, videos[i].start, videos[i].startSource);
        }
    }
}

} // namespace

void moveToTimeZone(archive::Archive& archive, const QString& camera, const QString& timeZone, const IngestPlan& plan) {
    const std::vector<Camera> cameras = archive.cameras();
    const auto found = std::ranges::find(cameras, camera, &Camera::name);
    const Camera earlier = found == cameras.end() ? Camera{camera} : *found;
    if (earlier.timeZone == timeZone) {
        return;
    }
    archive::Transaction transaction(archive.database());
    std::vector<Video> before = archive.videos();
    std::erase_if(before, [&](const Video& video) { return video.camera != camera; });
    std::vector<Video> videos = before;
    readStartsAgain(videos, plan, timeZone, earlier.timeZone, {});
    storeStarts(archive, videos, before);
    archive.setCamera({camera, timeZone, earlier.clockOffset});
    transaction.commit();
}

QString timeZoneFor(const QString& camera, const std::vector<Camera>& cameras, const IngestOptions& options) {
    const auto found = std::ranges::find(cameras, camera, &Camera::name);
    return !options.timeZone.isEmpty() || found == cameras.end() ? options.timeZone : found->timeZone;
}

void settleClocks(archive::Archive& archive, const IngestPlan& plan, const std::vector<IngestedFile>& files,
                  const IngestOptions& options, const Progress& progress) {
    const bool userSaysMore = options.start || !options.timeZone.isEmpty() || !options.pattern.isEmpty();
    const auto isDone = [](const IngestedFile& file) { return file.outcome == IngestedFile::Outcome::Done; };
    if (!userSaysMore && std::ranges::none_of(files, isDone)) {
        return;
    }
    archive::Transaction transaction(archive.database());
    std::map<QString, std::vector<Video>> videosByCamera;
    std::map<QString, QString> cameraOfVideo;
    for (const Video& video : archive.videos()) {
        cameraOfVideo[video.name] = video.camera;
        videosByCamera[video.camera].push_back(video);
    }
    std::map<QString, QString> cameraOfPath;
    for (const FootageSource& source : plan.sources) {
        cameraOfPath[source.path] = source.camera;
    }
    std::map<QString, std::vector<ChainLink>> links;
    std::set<QString> camerasWithNews;
    for (const IngestedFile& file : files) {
        const QString& camera = file.video.isEmpty() ? cameraOfPath[file.path] : cameraOfVideo[file.video];
        links[camera].push_back({file.path, file.video});
        if (userSaysMore || isDone(file)) {
            camerasWithNews.insert(camera);
        }
    }
    for (Camera camera : archive.cameras()) {
        if (!camerasWithNews.contains(camera.name)) {
            continue;
        }
        const std::vector<Video>& before = videosByCamera[camera.name];
        std::vector<Video> videos = before;
        const QString earlierZone = std::exchange(camera.timeZone, timeZoneFor(camera.name, {camera}, options));
        readStartsAgain(videos, plan, camera.timeZone, earlierZone, options.start ? Progress() : progress);
        if (options.start) {
            chainStarts(videos, links[camera.name], *options.start, plan, progress);
        }
        storeStarts(archive, videos, before);
        if (camera.timeZone != earlierZone) {
            archive.setCamera(camera);
        }
    }
    transaction.commit();
}

} // namespace stakeout::workflows

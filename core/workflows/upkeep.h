#pragma once

#include "scene/progress.h"
#include "scene/video.h"

#include <QStringList>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// Moves a video to a camera, and sets its start from text in that camera's zone. An empty value changes nothing.
Video correctVideo(archive::Archive& archive, const QString& name, const QString& camera, const QString& start);

/// The question to put to the user before removeVideos: it says how many marks would go.
QString removalQuestion(const archive::Archive& archive, const std::vector<VideoId>& videos);
/// Removes them with their marks, a few whole videos at a time, and updates the index. The footage is not touched.
void removeVideos(const QString& archivePath, const std::vector<VideoId>& videos, const Progress& progress = {});

/// The videos whose footage is not where the archive last saw it.
std::vector<Video> videosWithMissingFootage(const archive::Archive& archive);

struct RelinkReport {
    QStringList relinked;
    QStringList stillMissing;

    QString summary() const;
};

/// Looks among files and folders for missing footage, by its content, whatever it is now called.
RelinkReport relinkFootage(const QString& archivePath, const QStringList& places, const Progress& progress = {});

} // namespace stakeout::workflows

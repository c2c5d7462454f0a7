#pragma once

#include "archive/records.h"
#include "query/query.h"
#include "scene/return.h"
#include "scene/video.h"
#include "scene/zone.h"

#include <QHash>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::ui {

/// The small tables of an archive, as they were when read. The UI thread looks things up here, never in the file.
class Inventory {
public:
    /// That of no archive.
    Inventory() = default;
    explicit Inventory(const archive::Archive& archive);

    QString path;
    bool isReadOnly = false;
    std::vector<Video> videos;
    std::vector<Camera> cameras;
    std::vector<Zone> zones;
    std::vector<archive::FailedFile> failedFiles;
    std::vector<query::Query> savedQueries;
    /// Why saved queries were left out, or why the archive cannot be written just now.
    QStringList problems;

    /// Null if there is none.
    const Video* video(const QString& name) const;
    const Camera* camera(const QString& name) const;
    const query::Query* savedQuery(const QString& name) const;
    QStringList cameraNames() const;
    Seconds recorded() const;
    /// Whether searching and playing would go the same in both.
    bool hasSameFootage(const Inventory& other) const;

    /// The camera, or the video itself where no date tells one of the camera's videos from another.
    QString placeOf(const Volume& volume) const;
    /// The date and time in the camera's zone, flagged if assumed. With no known start, the time into the video.
    QString timeOf(const QString& videoName, Frame frame) const;
    QString startOf(const Return& found) const;
    Seconds lengthOf(const Return& found) const;

private:
    QHash<QString, std::size_t> m_videoPositions;
    QHash<QString, std::size_t> m_cameraPositions;
};

} // namespace stakeout::ui

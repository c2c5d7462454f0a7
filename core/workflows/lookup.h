#pragma once

#include "scene/video.h"
#include "scene/volume.h"

#include <QHash>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

// These find what the user named, in any letter case. A name that could mean several things is an Error.

/// Each throws Error if the archive has none of that name.
Video requireVideo(const archive::Archive& archive, const QString& name);
Camera requireCamera(const archive::Archive& archive, const QString& name);

/// Each gives the archive's spelling, or the name as it is if it is new.
QString cameraNameIn(const archive::Archive& archive, const QString& name);
QString zoneNameIn(const archive::Archive& archive, const QString& camera, const QString& name);

/// Finds the videos that the rows of a CSV file name. Reading such a file drops the spaces around a name, and the
/// apostrophe that keeps a spreadsheet from taking it for a formula, though either may be part of it.
class VideosInFile {
public:
    explicit VideosInFile(const archive::Archive& archive);
    /// The archive's spelling, or the name as it is if it has no such video.
    QString spellingOf(const QString& name);

private:
    QStringList m_videos;
    QHash<QString, QString> m_spellings;
};

/// An events file, with its videos spelled as the archive spells them.
std::vector<Event> readEventsFor(const archive::Archive& archive, const QString& path);

} // namespace stakeout::workflows

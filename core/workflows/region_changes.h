#pragma once

#include "scene/progress.h"
#include "scene/video.h"

#include <QRectF>
#include <QStringList>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

struct ChangeQuestion {
    QString camera;
    /// From 0 to 1 across the picture.
    QRectF box;
    /// How long the box must look different.
    Seconds stay{10};
};

struct VideoMoment {
    QString video;
    Frame frame;

    bool operator==(const VideoMoment&) const = default;
};

/// Someone who was within reach of a change as it happened.
struct Bystander {
    TrackletId tracklet;
    QString track;
    /// When they were nearest, and their box then.
    VideoMoment moment;
    Box box;

    bool operator==(const Bystander&) const = default;
};

struct RegionChange {
    /// When a thing came to rest, or began to leave.
    VideoMoment at;
    /// Clear sights of the old look and of the new.
    VideoMoment before;
    VideoMoment after;
    /// What changed, in pixels.
    Box box;
    /// From 0 to 1. It ranks changes, and is not a probability.
    double score = 0;
    /// Whoever was close for longest comes first.
    std::vector<Bystander> people;
    /// Among all that were found.
    std::size_t positionInTime = 0;

    bool operator==(const RegionChange&) const = default;
};

struct RegionChanges {
    /// Best first.
    std::vector<RegionChange> changes;
    /// With those that `most` cut off.
    std::size_t found = 0;
    Seconds searched{0};
    /// The camera's videos with no scene history: those whose footage addSceneHistories can read, and the rest.
    QStringList unread;
    QStringList withoutFootage;

    /// Sentences about what was not searched.
    QStringList gaps() const;
};

/// The best `most` moments at which a box of a camera's picture changed and stayed changed. It reads no footage.
RegionChanges findChanges(const archive::Archive& archive, const ChangeQuestion& question, std::size_t most,
                          const Progress& progress = {});

/// Reads the footage of videos that were imported, or ingested before scene histories were kept. Tracks are not
/// touched. Footage that cannot be read gets a notice, and does not stop the rest.
void addSceneHistories(const QString& archivePath, const QStringList& names, const Progress& progress = {});

} // namespace stakeout::workflows

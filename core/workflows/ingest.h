#pragma once

#include "scene/progress.h"
#include "scene/video.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace stakeout::workflows {

/// The value of IngestOptions::detector that asks for no network.
inline const QString motionDetectorName = QStringLiteral("motion");

/// One of `count` equal runs of the files, in order of path, so that several machines can share a folder.
struct Shard {
    /// From 1.
    int number = 1;
    int count = 1;
};

struct IngestOptions {
    /// "motion", "yolox-s", "detr", a model's file, or empty: a published network where one can be had, else motion.
    QString detector;
    /// Whether a published network may be fetched if it is not in the cache. A window asks first.
    bool mayDownload = false;
    /// Empty takes each file's camera from the paths.
    QString camera;
    /// The start of the first file by name. The others of its camera follow without a gap.
    std::optional<UtcTime> start;
    /// For footage with no timestamps: raw streams and image sequences.
    std::optional<double> fps;
    /// Tracks videos that are already in the archive again. Their marks are kept.
    bool replace = false;
    /// 0 uses every core.
    int threads = 0;
    /// An IANA name, in which times in file names are read and which the cameras are given. Empty keeps each camera's.
    QString timeZone;
    /// Has the motion detector refine its outlines by SPCPE.
    bool spcpe = false;
    Shard shard;
    /// Names the fields of paths whose layout is not known, as "{camera}/%Y%m%d/%H%M%S".
    QString pattern;
    /// What to call the cameras that are found. Two with one name become one.
    std::map<QString, QString> cameraNames;
    /// A file that has grown is tracked again, and other footage at a known path is added beside the earlier.
    bool followsChanges = false;
};

struct IngestedFile {
    enum class Outcome : std::uint8_t { Done, Skipped, Failed };

    QString path;
    Outcome outcome = Outcome::Done;
    /// The name in the archive. Empty if it failed.
    QString video;
    int tracklets = 0;
    /// Why it was skipped or failed, or what is wrong with footage that was kept in part.
    QString reason;
    /// It failed for want of IngestOptions::fps.
    bool needsRate = false;
    /// It was known, but was tracked again along with new files that it leads into or follows.
    bool joinedNewFiles = false;
};

struct IngestReport {
    /// What made the new tracks, as the archive records it.
    QString detector;
    std::vector<IngestedFile> files;

    int count(IngestedFile::Outcome outcome) const;
    /// The counts in one line.
    QString summary() const;
};

/// Detects and tracks what is in videos, folders of videos and folders of numbered images, stores each reel as it is
/// finished, and updates the index. A file that fails is reported and recorded, and does not stop the rest.
/// Throws Error if the archive or the detector cannot be used, and Cancelled, which keeps the finished videos.
IngestReport ingest(const QString& archivePath, const QStringList& paths, const IngestOptions& options = {},
                    const Progress& progress = {});

class DetectorChoice;
struct IngestPlan;

/// The same, for the sources of a plan.
IngestReport ingestPlanned(const QString& archivePath, const IngestPlan& plan, const IngestOptions& options,
                           const DetectorChoice& choice, const Progress& progress);

} // namespace stakeout::workflows

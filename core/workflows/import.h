#pragma once

#include "formats/placement.h"
#include "scene/error.h"
#include "scene/progress.h"
#include "scene/video.h"

#include <QSize>
#include <QStringList>

namespace stakeout::workflows {

/// Nothing says how fast a video's frames follow: import again with fps, videosCsv or footage.
class ImportNeedsRate : public Error {
    using Error::Error;
};

/// A file was not recognised: import again with one of trackFormatNames().
class ImportNeedsFormat : public Error {
    using Error::Error;
};

struct ImportOptions {
    /// Empty recognises each file.
    QString format;
    /// Describes the videos. With none of this, `footage` and `fps`, a videos.csv beside the tracks is used.
    QString videosCsv;
    /// The footage of the one video that the files hold.
    QString footage;
    /// For videos that neither the list nor the footage describes. It overrides a track file's own rate.
    std::optional<double> fps;
    /// Another name for the one video that the files hold.
    QString name;
    QString camera;
    /// The IANA zone of starts that are written with no offset. It becomes the cameras' zone. Empty means UTC.
    QString timeZone;
    /// What class numbers mean: "coco", "coco91", "mot17" or a file of names. For AVA, its .pbtxt.
    QString labelMap;
    /// Lets other content take the place of a video of the same name. Its marks are kept.
    bool replace = false;
    /// What a CSV or MOT file has in place of a box's corner and size. Without it, the boxes themselves decide.
    std::optional<formats::BoxLayout> layout;
    /// Of the picture that the boxes were found on. They are scaled to the video's, if that is known and differs.
    std::optional<QSize> size;
    /// The file's number for the video's first frame.
    std::optional<int> firstFrame;
    /// The rate at which the file counts frames, if it is not the video's.
    std::optional<double> trackFps;
};

/// Reads "1920x1080". Nothing if the text is not a size.
std::optional<QSize> pictureSizeIn(const QString& text);

struct ImportReport {
    int videosAdded = 0;
    int videosUnchanged = 0;
    /// Of the videos added.
    std::int64_t tracklets = 0;
    std::int64_t boxes = 0;
    std::int64_t events = 0;

    QString summary() const;
};

/// Reads track files, folders and zip files of them, and the videos.csv and events.csv among them, into an archive that
/// is created if absent, and updates the index. Every file is read before anything is written, and each video goes in
/// whole. Throws Error, VideoConflict, the two above, or Cancelled, which keeps the videos that were finished.
ImportReport importTracks(const QString& archivePath, const QStringList& paths, const ImportOptions& options = {},
                          const Progress& progress = {});

} // namespace stakeout::workflows

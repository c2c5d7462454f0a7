#pragma once

#include "scene/mark.h"
#include "scene/video.h"

#include <QStringList>

namespace stakeout::archive {

struct ArchiveCounts {
    std::int64_t videos = 0;
    std::int64_t tracklets = 0;
    std::int64_t boxes = 0;
    std::int64_t marks = 0;

    bool operator==(const ArchiveCounts&) const = default;
};

/// A file that could not be ingested, or only in part.
struct FailedFile {
    QString path;
    QString reason;
    /// Whether what could be read of it is in the archive.
    bool partlyKept = false;
    /// Now, if left unset.
    UtcTime time;

    bool operator==(const FailedFile&) const = default;
};

struct SavedQuery {
    QString name;
    /// The text of its query file.
    QString json;

    bool operator==(const SavedQuery&) const = default;
};

/// One form in which a query was saved or marked.
struct QueryVersion {
    /// The name that its marks are kept under.
    QString query;
    /// The file or template that it was read from. Empty for none.
    QString origin;
    QString json;
};

/// What tells a file that has grown from other footage.
struct FootageFingerprint {
    QByteArray sha256;
    /// Of the file that it grew from, or else its own.
    QByteArray firstSha256;
    /// The packets of its video stream that were surely whole.
    std::int32_t packets = 0;
    QByteArray packetsSha256;
};

/// What shows, without reading it, that a file or a folder of images is as it was.
struct FileStamp {
    std::int64_t bytes = 0;
    UtcTime modified;
    /// Of its status, which no program can set back.
    UtcTime changed;

    bool operator==(const FileStamp&) const = default;
};

/// What was at a path when ingest last read it.
struct FootageFile {
    FileStamp stamp;
    QByteArray sha256;
};

/// The last thing that was done to a mark.
struct MarkChange {
    /// Of a cleared mark, only the query, volume, author and purpose.
    Mark mark;
    bool isCleared = false;
    /// Later than the mark's own time if it was put back after a clearing.
    UtcTime time;
};

struct SavedEvaluation {
    QString name;
    QString json;

    bool operator==(const SavedEvaluation&) const = default;
};

} // namespace stakeout::archive

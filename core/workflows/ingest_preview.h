#pragma once

#include "workflows/ingest.h"

namespace stakeout::workflows {

struct CameraPreview {
    QString name;
    /// An IANA name. Empty means UTC.
    QString timeZone;
    int files = 0;
    /// Those at a path that the archive does not have.
    int newFiles = 0;
    QString firstPath;
    UtcTime from;
    UtcTime to;
    /// Some file says nothing of its start.
    bool isAssumed = false;
    int gaps = 0;
    Seconds missing{0};

    /// In the camera's zone.
    QString timeText(UtcTime time) const;
    QString gapsText() const;
};

struct IngestPreview {
    /// By name.
    std::vector<CameraPreview> cameras;
    QStringList notices;
};

/// What an ingest would make of the files. It changes nothing. Lengths are read from a small set of files; in a large
/// one, each is taken to last for the usual step from one start to the next. Throws Error as an ingest would.
IngestPreview previewIngest(const QString& archivePath, const QStringList& paths, const IngestOptions& options = {},
                            const Progress& progress = {});

} // namespace stakeout::workflows

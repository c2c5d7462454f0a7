#pragma once

#include "scene/progress.h"

#include <QStringList>

class QIODevice;

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

struct ExportOptions {
    /// One of exportFormatNames().
    QString format = QStringLiteral("csv");
    /// The name of one video. Empty for all; MOT files hold one.
    QString video;
    /// Only tracklets of this class, or of this kind: "vehicle" includes trucks. Empty for all.
    QString className;
    /// The tracks as they were before any correction.
    bool uncorrected = false;
};

/// "csv" and "mot" for tracks, "videos" for the list that goes with them, and "events" for the true events.
QStringList exportFormatNames();

void exportArchive(const archive::Archive& archive, QIODevice& device, const ExportOptions& options = {},
                   const Progress& progress = {});
/// Writes an OutputFile.
void exportArchiveToFile(const archive::Archive& archive, const QString& path, const ExportOptions& options = {},
                         const Progress& progress = {});

} // namespace stakeout::workflows

#include "workflows/track_again.h"

#include "scene/error.h"

#include <QFileInfo>

namespace stakeout::workflows {

IngestReport trackAgain(const QString& archivePath, const QStringList& footage, IngestOptions options,
                        const Progress& progress) {
    QStringList present;
    QStringList missing;
    for (const QString& path : footage) {
        (QFileInfo::exists(path) ? present : missing) << path;
    }
    options.replace = true;
    IngestReport report = present.isEmpty() ? IngestReport() : ingest(archivePath, present, options, progress);
    for (const QString& path : missing) {
        report.files.push_back(
            {.path = path,
             .outcome = IngestedFile::Outcome::Failed,
             .reason =
                 Text::tr("%1 is missing, so its tracks stay as they are. Relink it, and track it again.").arg(path)});
    }
    return report;
}

} // namespace stakeout::workflows

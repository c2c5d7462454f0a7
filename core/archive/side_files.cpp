#include "archive/side_files.h"

#include "scene/error.h"

#include <QFileInfo>

namespace stakeout::archive {
namespace {

/// SQLite names side files after the file that a link leads to.
QString withLinksResolved(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : path;
}

} // namespace

const QStringList& sideFileSuffixes() {
    static const QStringList suffixes{"-wal", "-shm", "-journal"};
    return suffixes;
}

bool isDatabaseFile(const QString& path) {
    const QByteArray magic("SQLite format 3", 16);
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic;
}

void refuseSideFileName(const QString& path) {
    for (const QString& suffix : sideFileSuffixes()) {
        // Some drives ignore letter case.
        if (withLinksResolved(path).endsWith(suffix, Qt::CaseInsensitive)) {
            throw Error(Text::tr("%1: a file whose name ends in \"%2\" would be taken for part of another archive, and "
                                 "deleted. Nothing was written. Choose another name.")
                            .arg(path, suffix));
        }
    }
}

void refuseDatabaseAsSideFile(const QString& path) {
    for (const QString& suffix : sideFileSuffixes()) {
        if (const QString side = withLinksResolved(path) + suffix; isDatabaseFile(side)) {
            throw Error(Text::tr("%1: using this archive would destroy the database %2 beside it. Rename that first.")
                            .arg(path, side));
        }
    }
}

} // namespace stakeout::archive

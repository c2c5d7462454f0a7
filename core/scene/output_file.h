#pragma once

#include "scene/progress.h"

#include <QFile>
#include <QSaveFile>

namespace stakeout {

/// A file that the user named for output. A regular file is replaced whole or not at all. A pipe, a device or the
/// program's own standard output is written into. Failures are thrown as Error.
/// Whether a path may be written at all is for requireSafeOutputs() to say.
class OutputFile {
public:
    /// Waits for a pipe to have a reader, unless `progress` is stopped.
    explicit OutputFile(const QString& path, const Progress& progress = {});

    QIODevice& device() { return *m_file; }
    void finish();

private:
    void check(bool succeeded) const;

    QString m_path;
    QFile m_stream;
    QSaveFile m_replacement;
    QFileDevice* m_file = &m_stream;
};

void writeOutput(const QString& path, const QByteArray& content, const Progress& progress = {});

} // namespace stakeout

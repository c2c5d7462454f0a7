#pragma once

#include <QStringList>

namespace stakeout::workflows {

/// The files that one command or action writes and reads. Empty paths are ignored.
struct RunFiles {
    QString archive;
    QStringList inputs;
    QStringList outputs;
    /// Outputs that are folders, which must be new or empty.
    QStringList folders;
    /// Whether standard output is one of the outputs.
    bool prints = false;
};

/// Every output of the window and the command line passes here before any work is done. Throws Error if one would
/// destroy an archive or its side files, footage, an input or another output, or if it cannot be written.
void requireSafeOutputs(const RunFiles& run);

} // namespace stakeout::workflows

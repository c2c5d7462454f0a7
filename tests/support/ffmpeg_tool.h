#pragma once

#include <QProcess>

namespace stakeout {

struct ToolResult {
    bool succeeded = false;
    QByteArray output;
    QByteArray errors;
};

/// Runs a shell line in a folder, where `ff` stands for a quiet ffmpeg.
inline ToolResult runTool(const QString& folder, const QString& line) {
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.start("sh", {"-ec", "ff() { ffmpeg -nostdin -v error -y \"$@\"; }; " + line});
    const bool ended = shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit;
    return {ended && shell.exitCode() == 0, shell.readAllStandardOutput(), shell.readAllStandardError()};
}

} // namespace stakeout

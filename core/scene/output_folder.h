#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <optional>

namespace stakeout {

/// A new or empty folder that the user named for output. Its content is written as a hidden draft, and shows only once
/// it is whole. Failures are thrown as Error.
class OutputFolder {
public:
    explicit OutputFolder(const QString& path);

    QDir draft() const { return {m_scratch->filePath(QStringLiteral("draft"))}; }
    /// Returns the folder, by its absolute path.
    QDir finish();

private:
    QString m_path;
    bool m_existed;
    std::optional<QTemporaryDir> m_scratch;
};

} // namespace stakeout

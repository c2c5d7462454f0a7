#include "scene/output_folder.h"

#include "scene/error.h"

#include <filesystem>

namespace stakeout {

// A folder that is there is filled, not replaced: it may be private, a mount point, or a shell's current folder.
OutputFolder::OutputFolder(const QString& path)
    : m_path(QDir::cleanPath(QFileInfo(path).absoluteFilePath())), m_existed(QFileInfo(m_path).isDir()) {
    const QDir home(m_existed ? m_path : QFileInfo(m_path).path());
    if (!path.isEmpty() && home.mkpath(QStringLiteral("."))) {
        m_scratch.emplace(home.filePath(QStringLiteral(".stakeout-XXXXXX")));
    }
    if (!m_scratch || !m_scratch->isValid() || !QDir().mkdir(draft().path())) {
        throw Error(Text::tr("Nothing can be written in %1. Choose another folder.").arg(home.path()));
    }
}

QDir OutputFolder::finish() {
    const QDir folder(m_path);
    const auto move = [&](const QFileInfo& from, const QFileInfo& to) {
        std::error_code failure = to.exists() ? std::make_error_code(std::errc::file_exists) : std::error_code();
        if (!failure) {
            std::filesystem::rename(from.filesystemFilePath(), to.filesystemFilePath(), failure);
        }
        if (failure) {
            throw Error(Text::tr("%1 could not be made (%2). Choose another folder.")
                            .arg(to.filePath(), QString::fromStdString(failure.message())));
        }
    };
    if (m_existed) {
        for (const QFileInfo& entry : draft().entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            move(entry, QFileInfo(folder, entry.fileName()));
        }
    } else {
        move(QFileInfo(draft().path()), QFileInfo(m_path));
    }
    return folder;
}

} // namespace stakeout

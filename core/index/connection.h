#pragma once

#include "archive/archive.h"
#include "index/catalogue.h"

namespace stakeout {

/// One thread's way into an archive and its index.
class IndexConnection {
public:
    /// `temporaryPath` is empty where the whole index is in the archive.
    IndexConnection(const QString& archivePath, const QString& temporaryPath) : m_archive(archivePath) {
        if (!temporaryPath.isEmpty()) {
            m_temporary.emplace(temporaryPath, Database::Access::ReadOnly);
        }
    }

    const Archive& archive() const { return m_archive; }
    std::optional<Statement> column(const StretchEntry& stretch, int column) {
        return IndexStore(stretch.isTemporary ? *m_temporary : m_archive.database()).column(stretch.key, column);
    }

private:
    Archive m_archive;
    std::optional<Database> m_temporary;
};

} // namespace stakeout

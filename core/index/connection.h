#pragma once

#include "index/catalogue.h"
#include "index/snapshot.h"

namespace stakeout::index {

/// Threads read at once through connections of their own, which see the archive's newest state. They share the
/// snapshot's only for a chunk that has changed since.
enum class StateRead : std::uint8_t { Newest, Snapshot };

/// One thread's way into an index.
class IndexConnection {
public:
    /// `temporaryPath` is empty where the whole index is in the archive.
    IndexConnection(const Snapshot& snapshot, const QString& temporaryPath) : m_snapshot(snapshot) {
        if (!temporaryPath.isEmpty()) {
            m_temporary.emplace(temporaryPath, archive::Database::Access::ReadOnly);
        }
    }

    const QString& archivePath() const { return m_snapshot.path(); }

    /// Calls `use(row)` if the column is stored. Until finish(), all columns of the newest state are of the same one.
    template <typename Use>
    void read(const ChunkEntry& chunk, StateRead state, int column, const Use& use) {
        withDatabaseOf(chunk, state, [&](archive::Database& database) {
            if (const std::optional<archive::Statement> row = archive::IndexStore(database).column(chunk.key, column)) {
                use(*row);
            }
        });
    }
    /// The same for a range of columns, in one scan. A row's second field is its column.
    template <typename Use>
    void readRange(const ChunkEntry& chunk, StateRead state, int first, int last, const Use& use) {
        withDatabaseOf(chunk, state, [&](archive::Database& database) {
            for (archive::Statement rows = archive::IndexStore(database).columns(chunk.key, first, last);
                 rows.step();) {
                use(rows);
            }
        });
    }
    void finish() {
        m_reading.reset();
        m_newestHasIndex.reset();
    }

private:
    template <typename From>
    void withDatabaseOf(const ChunkEntry& chunk, StateRead state, const From& from) {
        if (chunk.isTemporary) {
            from(*m_temporary);
        } else if (state == StateRead::Snapshot) {
            m_snapshot.read([&](const archive::Archive& archive) { from(archive.database()); });
        } else if (beginReadingNewest()) {
            from(m_archive->database());
        }
    }
    /// False if the index has been dropped, or the file has gone. The snapshot still has both.
    bool beginReadingNewest() {
        if (!m_newestHasIndex) {
            try {
                archive::Database& database = (m_archive ? *m_archive : m_archive.emplace(archivePath())).database();
                m_reading.emplace(database, archive::Transaction::Kind::Read);
                m_newestHasIndex = archive::IndexStore(database).exists();
            } catch (const Error&) {
                m_newestHasIndex = false;
            }
        }
        return *m_newestHasIndex;
    }

    const Snapshot& m_snapshot;
    std::optional<archive::Archive> m_archive;
    std::optional<archive::Transaction> m_reading;
    std::optional<bool> m_newestHasIndex;
    std::optional<archive::Database> m_temporary;
};

[[noreturn]] inline void reportDamage(const IndexConnection& connection) {
    throw Error(
        Text::tr("The index of %1 is damaged. Drop its table index_stretches with sqlite3, and it will be rebuilt.")
            .arg(connection.archivePath()));
}

} // namespace stakeout::index

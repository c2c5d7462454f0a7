#pragma once

#include "archive/database.h"

#include <functional>

namespace stakeout::archive {

/// Identifies one chunk of one video.
struct ChunkKey {
    std::int64_t value = 0;
    auto operator<=>(const ChunkKey&) const = default;
};

/// The derived tables that search reads. Nothing in them is the only copy, so they can always be dropped.
class IndexStore {
public:
    static constexpr int columnsPerChunk = 1 << 16;

    struct Row {
        ChunkKey key;
        /// Of everything that the chunk was derived from.
        std::int64_t signature = 0;
        QByteArray summary;
        /// An empty one is not stored.
        std::vector<QByteArray> columns;
    };
    using SummaryVisitor = std::function<void(ChunkKey, std::int64_t signature, std::span<const std::byte> summary)>;

    explicit IndexStore(Database& database) : m_database(database) {}

    bool exists() const;
    void visitSummaries(const SummaryVisitor& visit) const;
    /// A statement at the column's row, whose first field is the bytes. Nothing if it is not stored.
    std::optional<Statement> column(ChunkKey key, int column) const;
    /// A statement whose rows are the stored columns from `first` to `last`: the bytes, and then the column.
    Statement columns(ChunkKey key, int first, int last) const;
    /// Takes the place of the chunks with the same keys, in one transaction.
    void put(const std::vector<Row>& rows);
    void remove(const std::vector<ChunkKey>& keys);

private:
    void removeColumns(ChunkKey key);

    Database& m_database;
};

/// The concepts that a user has retrained for this archive, as JSON. Empty where the shipped ones are used.
QByteArray retrainedWeights(Database& database);
void setRetrainedWeights(Database& database, const QByteArray& json);

} // namespace stakeout::archive

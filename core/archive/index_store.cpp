#include "archive/index_store.h"

namespace stakeout::archive {

bool IndexStore::exists() const {
    return m_database.hasTable("index_stretches") && m_database.hasTable("index_columns");
}

void IndexStore::visitSummaries(const SummaryVisitor& visit) const {
    if (exists()) {
        Statement rows = m_database.query("SELECT id, signature, summary FROM index_stretches");
        while (rows.step()) {
            visit({rows.integer(0)}, rows.integer(1), rows.bytes(2));
        }
    }
}

std::optional<Statement> IndexStore::column(ChunkKey key, int column) const {
    Statement row =
        m_database.query("SELECT data FROM index_columns WHERE id = ?", key.value * columnsPerChunk + column);
    return row.step() ? std::optional(std::move(row)) : std::nullopt;
}

Statement IndexStore::columns(ChunkKey key, int first, int last) const {
    const std::int64_t origin = key.value * columnsPerChunk;
    return m_database.query("SELECT data, id - ? FROM index_columns WHERE id BETWEEN ? AND ?", origin, origin + first,
                            origin + last);
}

void IndexStore::removeColumns(ChunkKey key) {
    m_database.run("DELETE FROM index_columns WHERE id >= ? AND id < ?", key.value * columnsPerChunk,
                   (key.value + 1) * columnsPerChunk);
}

void IndexStore::put(const std::vector<Row>& rows) {
    Transaction transaction(m_database);
    if (!exists()) {
        m_database.execute(R"(
            DROP TABLE IF EXISTS index_stretches;
            DROP TABLE IF EXISTS index_columns;
            CREATE TABLE index_stretches (id INTEGER PRIMARY KEY, signature INTEGER NOT NULL, summary BLOB NOT NULL);
            CREATE TABLE index_columns (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
            CREATE TRIGGER index_column_deleted AFTER DELETE ON index_columns
                BEGIN DELETE FROM index_stretches WHERE id = old.id >> 16; END;
            CREATE TRIGGER index_column_changed AFTER UPDATE ON index_columns
                BEGIN DELETE FROM index_stretches WHERE id = old.id >> 16; END;)");
    }
    for (const Row& row : rows) {
        removeColumns(row.key);
        m_database.run("INSERT OR REPLACE INTO index_stretches VALUES (?, ?, ?)", row.key.value, row.signature,
                       row.summary);
        for (std::size_t column = 0; column < row.columns.size(); ++column) {
            if (!row.columns[column].isEmpty()) {
                m_database.run("INSERT INTO index_columns VALUES (?, ?)", row.key.value * columnsPerChunk + column,
                               row.columns[column]);
            }
        }
    }
    transaction.commit();
}

void IndexStore::remove(const std::vector<ChunkKey>& keys) {
    constexpr std::size_t keysPerTransaction = 256;
    for (std::size_t next = 0; next < keys.size() && exists();) {
        Transaction transaction(m_database);
        for (const std::size_t end = std::min(keys.size(), next + keysPerTransaction); next < end; ++next) {
            removeColumns(keys[next]);
            m_database.run("DELETE FROM index_stretches WHERE id = ?", keys[next].value);
        }
        transaction.commitAndGiveWay();
    }
}

QByteArray retrainedWeights(Database& database) {
    if (!database.hasTable("concept_weights")) {
        return {};
    }
    Statement row = database.query("SELECT json FROM concept_weights");
    return row.step() ? row.blob(0) : QByteArray();
}

void setRetrainedWeights(Database& database, const QByteArray& json) {
    Transaction transaction(database);
    database.execute("CREATE TABLE IF NOT EXISTS concept_weights (json BLOB NOT NULL); DELETE FROM concept_weights");
    if (!json.isEmpty()) {
        database.run("INSERT INTO concept_weights VALUES (?)", json);
    }
    transaction.commit();
}

} // namespace stakeout::archive

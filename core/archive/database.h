#pragma once

#include "scene/error.h"

#include <QByteArray>
#include <QString>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace stakeout::archive {

class Database;
class FileGuard;

class DiskFull : public Error {
    using Error::Error;
};

/// A prepared statement, lent by its database until this goes out of scope. Parameters count from 1, columns from 0.
class Statement {
public:
    Statement(Statement&& other) noexcept;
    Statement& operator=(Statement&&) = delete;
    ~Statement();

    /// Starts again, with these values for the parameters in order.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int parameter = 0;
        (bind(++parameter, values), ...);
        return *this;
    }
    void reset();
    void bind(int parameter, std::int64_t value);
    void bind(int parameter, std::integral auto value) { bind(parameter, std::int64_t(value)); }
    void bind(int parameter, double value);
    void bind(int parameter, const QString& text);
    void bind(int parameter, const QByteArray& blob);
    void bind(int parameter, std::span<const std::byte> blob);
    void bind(int parameter, std::nullopt_t);
    template <typename Value>
    void bind(int parameter, const std::optional<Value>& value) {
        value ? bind(parameter, *value) : bind(parameter, std::nullopt);
    }

    /// Whether there is another row.
    bool step();
    /// Steps to the end.
    void run();

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    QString text(int column) const;
    /// Valid until the next step, and not aligned.
    std::span<const std::byte> bytes(int column) const;
    QByteArray blob(int column) const;
    /// A blob of plain values, one after another.
    template <typename Value>
    std::vector<Value> array(int column) const {
        const std::span<const std::byte> source = bytes(column);
        std::vector<Value> values(source.size() / sizeof(Value));
        std::copy_n(source.data(), values.size() * sizeof(Value), reinterpret_cast<std::byte*>(values.data()));
        return values;
    }
    /// What `read(*this)` makes of each remaining row.
    template <typename Read>
    auto collect(const Read& read) {
        std::vector<decltype(read(*this))> rows;
        while (step()) {
            rows.push_back(read(*this));
        }
        return rows;
    }
    sqlite3_stmt* handle() const { return m_handle; }

private:
    friend class Database;
    Statement(Database& database, sqlite3_stmt* handle, std::vector<sqlite3_stmt*>& home)
        : m_database(database), m_handle(handle), m_home(home) {}

    Database& m_database;
    sqlite3_stmt* m_handle;
    std::vector<sqlite3_stmt*>& m_home;
};

/// One SQLite connection, for one thread at a time. Failures are thrown as Error.
class Database {
public:
    enum class Access : std::uint8_t {
        ReadOnly,
        /// Read-only because the disk has no room even for the log's index, and saying so when asked to write.
        NoRoom,
        ReadWrite,
        Create,
        /// Created if absent, with no journal and no syncing. An empty path makes a file that vanishes on closing.
        Scratch
    };

    Database(const QString& path, Access access);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    const QString& path() const { return m_path; }
    bool isReadOnly() const { return m_access == Access::ReadOnly || m_access == Access::NoRoom; }
    sqlite3* handle() const { return m_handle.get(); }
    /// Why a connection is read-only though the user may write the file. Empty otherwise.
    const QString& writeRefusal() const { return m_writeRefusal; }
    void setWriteRefusal(const QString& message) { m_writeRefusal = message; }
    /// Whether this connection is held to one state, and there is a newer one.
    bool isOutdated() const;
    /// For a read-only connection: puts an empty database in memory in front of the file, which becomes the schema
    /// `stored` and is held to its present state.
    void overlay();

    /// Runs a script with no parameters.
    void execute(const char* sql);
    /// Each text is compiled once for the life of the connection.
    Statement prepare(std::string_view sql);
    template <typename... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement = prepare(sql);
        statement.with(values...);
        return statement;
    }
    template <typename... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).run();
    }
    /// The first column of the first row, or 0 if there is none.
    template <typename... Values>
    std::int64_t integer(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.step() ? statement.integer(0) : 0;
    }
    std::int64_t lastRowId() const;
    /// How many rows the last statement changed.
    std::int64_t changes() const;
    bool hasTable(const QString& name);
    /// Throws an Error that explains an SQLite result code, unless it is SQLITE_OK.
    void check(int resultCode) const;

private:
    friend class Statement;
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void open(const QByteArray& uri, int flags);
    QByteArray uri() const;
    void guardCommits();
    void forgetStatements();
    void requireUndisturbed() const;
    template <typename Call>
    int untilLogIsReady(const Call& call) const;

    QString m_path;
    Access m_access;
    QString m_writeRefusal;
    bool m_isOverlaid = false;
    bool m_guardsCommits = false;
    /// Null for a file that nobody else uses.
    std::unique_ptr<FileGuard> m_guard;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::unordered_map<std::string, std::vector<sqlite3_stmt*>, TextHash, std::equal_to<>> m_idleStatements;
};

/// Rolls back unless committed. One inside another is a savepoint, which lasts only if the outer one is committed.
class Transaction {
public:
    enum class Kind : std::uint8_t {
        Write,
        /// Every read sees the database as the first one did. It needs no commit.
        Read
    };

    explicit Transaction(Database& database, Kind kind = Kind::Write);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();
    /// For one of a long series: pauses just long enough for a writer who is waiting to get in.
    void commitAndGiveWay();

private:
    Database& m_database;
    bool m_nested;
    bool m_open = true;
};

} // namespace stakeout::archive

#include "archive/database.h"

#include "archive/file_guard.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

#include <cerrno>
#include <mutex>

namespace stakeout::archive {
namespace {

/// SQLite's default.
constexpr int pagesPerCheckpoint = 1000;

QString explanationOf(int primaryCode, sqlite3* handle) {
    switch (primaryCode) {
    case SQLITE_FULL:
        return Text::tr("the disk is full. What was finished is kept; make room and try again.");
    case SQLITE_IOERR:
        return Text::tr("the disk could not be read or written. What was finished is kept; check that the disk is "
                        "connected and has room, and try again.");
    case SQLITE_READONLY:
        return Text::tr("the archive is read-only. Work on a copy, or ask for permission to write it and its folder.");
    case SQLITE_BUSY:
        return Text::tr("another program has kept the archive locked. Try again when it has finished.");
    case SQLITE_NOTADB:
        return Text::tr("this is not a Stakeout archive. It was left as it is.");
    case SQLITE_CORRUPT:
        return Text::tr("the archive is damaged. Restore it from a backup.");
    case SQLITE_CANTOPEN:
        return Text::tr("it cannot be opened. Check that its folder exists and that you may use it.");
    default:
        return QString::fromUtf8(sqlite3_errmsg(handle));
    }
}

} // namespace

// A reader who may not write cannot index the log, and has to let a writer who has just come do that.
template <typename Call>
int Database::untilLogIsReady(const Call& call) const {
    constexpr int maxAttempts = 2500;
    int result = call();
    for (int attempts = 0; result == SQLITE_READONLY && attempts < maxAttempts; ++attempts) {
        const int cause = sqlite3_extended_errcode(handle());
        if (cause != SQLITE_READONLY_RECOVERY && cause != SQLITE_READONLY_CANTINIT) {
            break;
        }
        pauseForLock(attempts);
        result = call();
    }
    return result;
}

Statement::Statement(Statement&& other) noexcept
    : m_database(other.m_database), m_handle(std::exchange(other.m_handle, nullptr)), m_home(other.m_home) {}

Statement::~Statement() {
    if (m_handle) {
        sqlite3_reset(m_handle);
        sqlite3_clear_bindings(m_handle);
        m_home.push_back(m_handle);
    }
}

void Statement::reset() {
    sqlite3_reset(m_handle);
}

void Statement::bind(int parameter, std::int64_t value) {
    m_database.check(sqlite3_bind_int64(m_handle, parameter, value));
}

void Statement::bind(int parameter, double value) {
    m_database.check(sqlite3_bind_double(m_handle, parameter, value));
}

void Statement::bind(int parameter, const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    m_database.check(
        sqlite3_bind_text64(m_handle, parameter, utf8.constData(), utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int parameter, const QByteArray& blob) {
    bind(parameter, std::as_bytes(std::span(blob.constData(), std::size_t(blob.size()))));
}

void Statement::bind(int parameter, std::span<const std::byte> blob) {
    m_database.check(blob.empty()
                         ? sqlite3_bind_zeroblob(m_handle, parameter, 0)
                         : sqlite3_bind_blob64(m_handle, parameter, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

void Statement::bind(int parameter, std::nullopt_t) {
    m_database.check(sqlite3_bind_null(m_handle, parameter));
}

bool Statement::step() {
    const int result = m_database.untilLogIsReady([this] { return sqlite3_step(m_handle); });
    if (result != SQLITE_ROW) {
        m_database.requireUndisturbed();
        m_database.check(result == SQLITE_DONE ? SQLITE_OK : result);
    }
    return result == SQLITE_ROW;
}

void Statement::run() {
    while (step()) {
    }
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(m_handle, column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(m_handle, column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(m_handle, column);
}

QString Statement::text(int column) const {
    const auto* utf8 = reinterpret_cast<const char*>(sqlite3_column_text(m_handle, column));
    return QString::fromUtf8(utf8, sqlite3_column_bytes(m_handle, column));
}

std::span<const std::byte> Statement::bytes(int column) const {
    const auto* data = static_cast<const std::byte*>(sqlite3_column_blob(m_handle, column));
    return {data, std::size_t(sqlite3_column_bytes(m_handle, column))};
}

QByteArray Statement::blob(int column) const {
    const std::span<const std::byte> data = bytes(column);
    return {reinterpret_cast<const char*>(data.data()), qsizetype(data.size())};
}

Database::Database(const QString& path, Access access)
    : m_path(path), m_access(access), m_handle(nullptr, sqlite3_close_v2) {
    static std::once_flag configured;
    std::call_once(configured, [] {
        // SQLite's memory statistics take a mutex that all connections share.
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
        giveSqliteOpenFileLocks();
    });
    if (isReadOnly() || access == Access::ReadWrite) {
        m_guard = std::make_unique<FileGuard>(path, isReadOnly());
    }
    open(uri(), isReadOnly()                  ? SQLITE_OPEN_READONLY
                : access == Access::ReadWrite ? SQLITE_OPEN_READWRITE
                                              : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    if (access == Access::ReadWrite) {
        guardCommits();
    }
}

QByteArray Database::uri() const {
    if (m_path.isEmpty()) {
        return {};
    }
    // With no log there is no writer, and a reader that may not write must not start one.
    const char* const options = !isReadOnly() ? "" : m_guard->readsAtRest() ? "?mode=ro&immutable=1" : "?mode=ro";
    return "file://" + QUrl::toPercentEncoding(QFileInfo(m_path).absoluteFilePath(), "/") + options;
}

void Database::open(const QByteArray& uri, int flags) {
    sqlite3* opened = nullptr;
    const int result =
        sqlite3_open_v2(uri.constData(), &opened, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    check(result);
    sqlite3_busy_handler(opened, [](void*, int attempts) { return int(pauseForLock(attempts)); }, nullptr);
    // The triggers are there for other programs' edits. Ours do the same upkeep once a video, not once a row.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    // Debian's default is to overwrite whatever is deleted, which makes removing a video as slow as adding it.
    execute("PRAGMA page_size = 16384; PRAGMA secure_delete = FAST");
    execute(m_access == Access::Scratch ? "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"
                                        : "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864");
}

void Database::guardCommits() {
    // A copy made with VACUUM INTO has no log, and in it a search would keep every writer waiting.
    execute("PRAGMA journal_mode = WAL; PRAGMA user_version");
    m_guard->watchLog();
    const auto beforeCommit = [](void* guard) { return int(static_cast<FileGuard*>(guard)->isDisplaced()); };
    const auto afterCommit = [](void* context, sqlite3* connection, const char*, int pagesInLog) {
        FileGuard& guard = *static_cast<FileGuard*>(context);
        if (guard.isDisplaced()) {
            return SQLITE_IOERR;
        }
        if (pagesInLog >= pagesPerCheckpoint) {
            guard.checkpointUnlessRead([connection] { sqlite3_wal_checkpoint(connection, nullptr); });
        }
        return SQLITE_OK;
    };
    sqlite3_commit_hook(handle(), beforeCommit, m_guard.get());
    sqlite3_wal_hook(handle(), afterCommit, m_guard.get());
    m_guardsCommits = true;
}

Database::~Database() {
    forgetStatements();
    // SQLite would leave the log behind under the old name: lost to the file that was moved, and ruinous to the next.
    if (m_access == Access::ReadWrite && m_guard->mainFileIsGone()) {
        sqlite3_busy_handler(handle(), nullptr, nullptr);
        m_guard->checkpointUnlessRead(
            [this] { sqlite3_wal_checkpoint_v2(handle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr); });
    }
}

bool Database::isOutdated() const {
    return m_guard && (m_isOverlaid || m_guard->readsAtRest()) && (m_guard->logHasChanged() || m_guard->wasDisturbed());
}

void Database::overlay() {
    forgetStatements();
    open(":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    run("ATTACH ? AS stored", QString::fromLatin1(uri()));
    execute("BEGIN");
    m_isOverlaid = true;
}

void Database::requireUndisturbed() const {
    if (m_guard && m_guard->wasDisturbed()) {
        throw Error(
            Text::tr("%1: another program changed the archive while it was being read. Try again.").arg(m_path));
    }
}

void Database::forgetStatements() {
    for (const auto& [sql, statements] : m_idleStatements) {
        for (sqlite3_stmt* statement : statements) {
            sqlite3_finalize(statement);
        }
    }
    m_idleStatements.clear();
}

void Database::execute(const char* sql) {
    check(untilLogIsReady([&] { return sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr); }));
}

Statement Database::prepare(std::string_view sql) {
    requireUndisturbed();
    auto found = m_idleStatements.find(sql);
    if (found == m_idleStatements.end()) {
        found = m_idleStatements.try_emplace(std::string(sql)).first;
    }
    std::vector<sqlite3_stmt*>& idle = found->second;
    sqlite3_stmt* statement = nullptr;
    if (idle.empty()) {
        check(untilLogIsReady([&] {
            return sqlite3_prepare_v3(handle(), sql.data(), int(sql.size()), SQLITE_PREPARE_PERSISTENT, &statement,
                                      nullptr);
        }));
    } else {
        statement = idle.back();
        idle.pop_back();
    }
    return {*this, statement, idle};
}

std::int64_t Database::lastRowId() const {
    return sqlite3_last_insert_rowid(handle());
}

std::int64_t Database::changes() const {
    return sqlite3_changes64(handle());
}

bool Database::hasTable(const QString& name) {
    return integer("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", name) != 0;
}

void Database::check(int resultCode) const {
    if (resultCode == SQLITE_OK) {
        return;
    }
    if (resultCode == SQLITE_NOMEM) {
        throw std::bad_alloc();
    }
    if (sqlite3_extended_errcode(handle()) == SQLITE_CONSTRAINT_COMMITHOOK ||
        (resultCode == SQLITE_IOERR && m_guardsCommits && m_guard->isDisplaced())) {
        throw Error(Text::tr("%1: the archive was deleted, moved or replaced while it was open, so this change was not "
                             "stored. Close it, and open it again.")
                        .arg(m_path));
    }
    if (resultCode == SQLITE_READONLY && !m_writeRefusal.isEmpty()) {
        throw Error(m_writeRefusal);
    }
    const int systemError = sqlite3_system_errno(handle());
    const bool noRoom = systemError == ENOSPC || systemError == EDQUOT || systemError == EFBIG;
    const bool full = resultCode == SQLITE_FULL ||
                      ((resultCode == SQLITE_IOERR || resultCode == SQLITE_CANTOPEN) && noRoom) ||
                      (resultCode == SQLITE_READONLY && m_access == Access::NoRoom);
    const QString message = QStringLiteral("%1: %2").arg(m_path.isEmpty() ? Text::tr("A temporary file") : m_path,
                                                         explanationOf(full ? SQLITE_FULL : resultCode, handle()));
    if (full) {
        throw DiskFull(message);
    }
    throw Error(message);
}

Transaction::Transaction(Database& database, Kind kind)
    : m_database(database), m_nested(sqlite3_get_autocommit(database.handle()) == 0) {
    if (m_nested && kind == Kind::Read) {
        m_open = false;
        return;
    }
    database.run(m_nested ? "SAVEPOINT inner_step" : kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (m_open) {
        // This fails only where SQLite has already rolled back, as it does when the disk fills.
        sqlite3_exec(m_database.handle(), m_nested ? "ROLLBACK TO inner_step; RELEASE inner_step" : "ROLLBACK", nullptr,
                     nullptr, nullptr);
    }
}

void Transaction::commit() {
    if (m_open) {
        m_database.run(m_nested ? "RELEASE inner_step" : "COMMIT");
        m_open = false;
    }
}

void Transaction::commitAndGiveWay() {
    commit();
    pauseForLock(0);
    pauseForLock(0);
}

} // namespace stakeout::archive

#include "archive/archive.h"

#include "archive/database.h"
#include "archive/schema.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <sqlite3.h>

namespace stakeout {
namespace {

void initialiseArchive(const QString& path) {
    Database database(path, Database::Access::Create);
    migrate(database);
}

// Made under another name, so that a crash leaves either a whole archive or none.
void createArchive(const QString& path) {
    const QString draft = path + ".new-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
    const auto tidy = qScopeGuard([&] {
        for (const char* suffix : {"", "-journal", "-wal", "-shm"}) {
            QFile::remove(draft + suffix);
        }
    });
    try {
        Database database(draft, Database::Access::Create);
        migrate(database);
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (const Error& error) {
        throw Error(error.message().replace(draft, path));
    }
    // A log left by a deleted archive of this name would be replayed into the new one.
    if (!QFile::exists(path)) {
        QFile::remove(path + "-wal");
    }
    // Losing the race to another process is as good as winning it.
    QFile::rename(draft, path);
}

bool mayWriteArchive(const QFileInfo& file) {
    // The bits are checked as well, so that an archive made read-only is so for root too.
    constexpr QFile::Permissions anyone = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    return file.isWritable() && file.permissions().testAnyFlags(anyone) && QFileInfo(file.canonicalPath()).isWritable();
}

/// A full disk still lets an archive be read.
std::unique_ptr<Database> connectToArchive(const QString& path, Database::Access access) {
    try {
        auto database = std::make_unique<Database>(path, access);
        checkedFormatVersion(*database);
        return database;
    } catch (const DiskFull&) {
        return std::make_unique<Database>(path, Database::Access::NoRoom);
    }
}

} // namespace

// An archive is only ever opened through SQLite: closing any other handle to it would drop this process's locks.
Archive::Archive(const QString& path, Mode mode) {
    if (mode == Mode::CreateIfAbsent && !path.isEmpty()) {
        if (const QFileInfo file(path); !file.exists()) {
            createArchive(path);
        } else if (file.isFile() && file.size() == 0) {
            initialiseArchive(path);
        }
    }
    const QFileInfo file(path);
    if (!file.isFile()) {
        throw Error(
            Text::tr("%1: there is no such archive. Check the name, or make one with import or ingest.").arg(path));
    }
    // Looking first without the right to write leaves a stranger's file untouched.
    m_database = connectToArchive(path, Database::Access::ReadOnly);
    const int version = checkedFormatVersion(*m_database);
    if (mayWriteArchive(file)) {
        m_database.reset();
        m_database = connectToArchive(path, Database::Access::ReadWrite);
    }
    if (version < currentFormatVersion()) {
        migrate(*m_database);
    }
}

Archive::Archive(Archive&&) noexcept = default;
Archive& Archive::operator=(Archive&&) noexcept = default;
Archive::~Archive() = default;

QString Archive::path() const {
    return m_database->path();
}

bool Archive::isReadOnly() const {
    return m_database->isReadOnly();
}

void Archive::requireWritable() const {
    m_database->check(isReadOnly() ? SQLITE_READONLY : SQLITE_OK);
}

Database& Archive::database() const {
    return *m_database;
}

int Archive::formatVersion() const {
    return checkedFormatVersion(*m_database);
}

std::int64_t Archive::outsideChanges() const {
    return m_database->integer("PRAGMA data_version");
}

ArchiveCounts Archive::counts() const {
    Statement row = m_database->query("SELECT (SELECT count(*) FROM videos), count(*), sum(box_count),"
                                      " (SELECT count(*) FROM marks) FROM tracklets");
    row.step();
    return {row.integer(0), row.integer(1), row.integer(2), row.integer(3)};
}

ArchiveCounts Archive::counts(VideoId video) const {
    Statement row =
        m_database->query("SELECT (SELECT count(*) FROM videos WHERE id = ?1), count(*), sum(box_count),"
                          " (SELECT count(*) FROM marks WHERE video = (SELECT name FROM videos WHERE id = ?1))"
                          " FROM tracklets WHERE video = ?1",
                          video.value);
    row.step();
    return {row.integer(0), row.integer(1), row.integer(2), row.integer(3)};
}

} // namespace stakeout

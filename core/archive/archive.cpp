#include "archive/archive.h"

#include "archive/database.h"
#include "archive/machines.h"
#include "archive/schema.h"
#include "archive/side_files.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QUuid>

#include <sqlite3.h>

namespace stakeout::archive {
namespace {

void initialiseArchive(const QString& path) {
    refuseSideFileName(path);
    Database database(path, Database::Access::Create);
    migrate(database);
}

// Made under another name, so that a crash leaves either a whole archive or none.
void createArchive(const QString& path) {
    refuseSideFileName(path);
    const QString draft = path + ".new-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
    const auto tidy = qScopeGuard([&] {
        QFile::remove(draft);
        for (const QString& suffix : sideFileSuffixes()) {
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
        QFile::remove(path + "-shm");
    }
    // If another process has created the archive meanwhile, that one is used.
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
        if (checkedFormatVersion(*database) < currentFormatVersion() && !database->isReadOnly()) {
            migrate(*database);
        }
        return database;
    } catch (const DiskFull&) {
        return std::make_unique<Database>(path, Database::Access::NoRoom);
    }
}

} // namespace

Archive::Archive(const QString& path, Mode mode) : m_changeOffset(QRandomGenerator::global()->generate()) {
    refuseDatabaseAsSideFile(path);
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
    // It is opened read-only first, so that a file which is no archive is not modified.
    m_database = connectToArchive(path, Database::Access::ReadOnly);
    if (mode != Mode::ReadOnly && mayWriteArchive(file)) {
        m_database.reset();
        try {
            m_database = connectToArchive(path, Database::Access::ReadWrite);
        } catch (const LogUnavailable& refusal) {
            m_database = connectToArchive(path, Database::Access::ReadOnly);
            m_database->setWriteRefusal(refusal.message());
        }
    }
    if (checkedFormatVersion(*m_database) < currentFormatVersion()) {
        migrateInMemory(*m_database);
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
    return m_changeOffset + m_database->integer("PRAGMA data_version");
}

bool Archive::isOutdated() const {
    return m_database->isOutdated();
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

} // namespace stakeout::archive

#include "archive/archive.h"
#include "archive/database.h"
#include "archive/machines.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QProcess>

using namespace stakeout;
using namespace stakeout::archive;

/// An archive's files among other programs, users and machines.
class SharingTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;
    QString m_path;

    static Mark markAt(int frame, const QString& note = {}) {
        return {.query = "q", .volume = {"v", {Frame(frame), Frame(frame)}}, .note = note};
    }

    bool shell(const QString& line) const {
        return QProcess::execute("sh", {"-ec", "cd \"$0\"; " + line, m_folder->path()}) == 0;
    }

private slots:
    void init() {
        m_path = m_folder.emplace().path("a");
        Archive(m_path, Archive::Mode::CreateIfAbsent).putMark(markAt(0));
    }

    void locksOutlastAnyHandleThatIsClosed() {
        std::optional<Archive> first(m_path);
        Archive second(m_path);
        first.reset();
        QVERIFY(!contentOf(m_path).isEmpty() && !contentOf(m_path + "-shm").isEmpty());
        // Were it the last user, the shell would delete the log.
        QVERIFY(shell("sqlite3 a 'UPDATE marks SET relevant = 1'; test -e a-wal"));
        second.putMark(markAt(1));
        QVERIFY(shell("test $(sqlite3 a 'SELECT count(*) FROM marks') = 2"));

        const Transaction writing(second.database());
        QVERIFY(!contentOf(m_path + "-shm").isEmpty());
        QVERIFY(shell("sqlite3 a 'DELETE FROM marks' 2>&1 | grep -q locked"));
    }

    void aMarkThatWouldNotBeFoundAgainIsRefused_data() {
        QTest::addColumn<QString>("mishap");
        QTest::newRow("deleted") << "rm a";
        QTest::newRow("moved") << "mv a b";
        QTest::newRow("replaced") << "mv backup a";
        QTest::newRow("copied over") << "cp -p backup a";
        QTest::newRow("log deleted") << "rm a-wal";
        QTest::newRow("log's index deleted") << "rm a-shm";
    }
    void aMarkThatWouldNotBeFoundAgainIsRefused() {
        QFETCH(QString, mishap);
        QVERIFY(shell("cp a backup; touch -d yesterday backup"));
        Archive archive(m_path);
        archive.putMark(markAt(1));
        QVERIFY(shell(mishap));
        QVERIFY(errorOf([&] { archive.putMark(markAt(2)); }).contains("was not stored"));
    }

    void anothersCheckpointIsNoMishap() {
        Archive archive(m_path);
        for (const QString mode : {"PASSIVE", "RESTART", "TRUNCATE", "TRUNCATE"}) {
            archive.putMark(markAt(int(archive.counts().marks)));
            QVERIFY(shell("sqlite3 a 'PRAGMA wal_checkpoint(" + mode + ")' >out"));
        }
        QCOMPARE(archive.counts().marks, 5);
    }

    void anArchiveThatIsMovedTakesItsMarksAndLeavesTheNextAlone() {
        QVERIFY(shell("cp a backup"));
        {
            Archive archive(m_path);
            archive.putMark(markAt(1));
            QVERIFY(shell("mv a moved; mv backup a"));
            QVERIFY(errorOf([&] { return Archive(m_path); }).contains("had this name before"));
        }
        QCOMPARE(Archive(m_folder->path("moved")).counts().marks, 2);
        QCOMPARE(Archive(m_path).counts().marks, 1);
    }

    void aReaderWhoCannotUseTheLogKeepsItsStateAndDelaysNoWriter() {
        const QByteArray before = contentOf(m_path);
        std::optional<Archive> reader(std::in_place, m_path, Archive::Mode::ReadOnly);
        QVERIFY(!reader->isOutdated());
        // Long enough for a checkpoint.
        Archive(m_path).putMark(markAt(1, QString(20'000'000, 'x')));
        QVERIFY(contentOf(m_path) == before);
        QCOMPARE(reader->counts().marks, 1);
        QVERIFY(reader->isOutdated());
        QCOMPARE(reader.emplace(m_path, Archive::Mode::ReadOnly).counts().marks, 2);
        reader.reset();
        QCOMPARE(Archive(m_path).counts().marks, 2);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"a"});
    }

    void aReaderIsToldOfACheckpointThatAnotherProgramForces() {
        const Archive reader(m_path, Archive::Mode::ReadOnly);
        QVERIFY(shell("sqlite3 a 'UPDATE marks SET note = zeroblob(99999); PRAGMA wal_checkpoint' >out"));
        QVERIFY(errorOf([&] { reader.marks(); }).contains("while it was being read"));
    }

    // The other machine is simulated: its locks are real, and only its identity is made up.
    void aSecondMachineMayNotWriteAndIsToldWhoIsFirst() {
        const Machine other{"another boot", "workstation-17.example.org"};
        {
            const LockableFile file(m_path);
            claimLog(file, m_path, other);
            Archive second(m_path);
            QCOMPARE(second.counts().marks, 1);
            QVERIFY(errorOf([&] { second.putMark(markAt(1)); }).contains('"' + other.name + '"'));
            QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"a"});
        }
        Archive first(m_path);
        first.putMark(markAt(1));
        QVERIFY(errorOf([&] { claimLog(LockableFile(m_path), m_path, other); }).contains(thisMachine().name));
    }

    void drivesThatHideTheirLocksAreKnown() {
        QVERIFY(hidesLocks("nfs", {"rw", "nolock"}) && hidesLocks("cifs", {"nobrl"}) && hidesLocks("fuse.sshfs", {}));
        QVERIFY(!hidesLocks("nfs4", {"rw", "local_lock=none"}) && !hidesLocks("fuseblk", {"rw"}));
    }
};

STAKEOUT_TEST(SharingTest)
#include "sharing_test.moc"

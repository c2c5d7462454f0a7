#include "archive/archive.h"
#include "archive/database.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <sqlite3.h>

using namespace stakeout;
using namespace stakeout::archive;

class ArchiveTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;
    std::optional<Archive> m_archive;

    static TrackedVideo walk(const QString& name, int boxes = 150) {
        Tracklet walker{.name = "17",
                        .classes = {{"object", 0.25}, {"person", 0.75}},
                        .labels = {{"hug", {Frame(6), Frame(12)}, 0.5}},
                        .appearance = {0.6F, 0.8F},
                        .evidence = {{TrackEvidence::Fact::Resting, {Frame(0), Frame(12)}},
                                     {TrackEvidence::Fact::LeftBy, {Frame(0), Frame(0)}, "4"}}};
        for (int i = 0; i < boxes; ++i) {
            walker.boxes.push_back({Frame(6 * i), std::uint16_t(i % 2), {0.1 * i, -2, 30.25, 1e-3}, 0.3});
        }
        return {{.name = name,
                 .camera = "gate",
                 .fps = 29.97,
                 .width = 640,
                 .height = 480,
                 .frames = 9000,
                 .cameraMoves = {{Frame(1000), Frame(1020)}, {Frame(2000), Frame(2000)}}},
                {walker}};
    }

    static Mark markOn(const QString& video) {
        return {.query = "it's \"q\"", .volume = {video, {Frame(3), Frame(9)}, {1.5, 2, 3, 4}}, .author = "day"};
    }

    static void editFromOutside(const QString& path, const char* sql) {
        sqlite3* handle = nullptr;
        sqlite3_open(qUtf8Printable(path), &handle);
        const int result = sqlite3_exec(handle, sql, nullptr, nullptr, nullptr);
        sqlite3_close(handle);
        QCOMPARE(result, SQLITE_OK);
    }

    void reopen() {
        const QString path = m_archive->path();
        m_archive.reset();
        m_archive.emplace(path);
    }

private slots:
    void init() {
        m_archive.reset();
        m_archive.emplace(m_folder.emplace().path("a ?#%41 é.stakeout"), Archive::Mode::CreateIfAbsent);
    }

    void storesAVideoUnchanged() {
        TrackedVideo given = walk("a");
        given.video.start = UtcTime(std::chrono::milliseconds(1234567890123));
        given.video.startSource = StartSource::FileName;
        given.video.frameTimes = std::make_shared<std::vector<Seconds>>(std::vector{Seconds(0), Seconds(0.7)});
        const VideoId id = m_archive->addVideo(given);
        reopen();
        const Video video = m_archive->videos().at(0);
        QVERIFY(video.start == given.video.start && video.startSource == StartSource::FileName);
        QVERIFY(*video.frameTimes == *given.video.frameTimes);
        QVERIFY(video.cameraMoves == given.video.cameraMoves);
        const std::vector<Tracklet> stored = m_archive->tracklets(id);
        given.tracklets[0].id = stored.at(0).id;
        QVERIFY(stored == given.tracklets);
        QVERIFY(m_archive->tracklet(stored[0].id) == stored[0]);
        QVERIFY((m_archive->counts() == ArchiveCounts{1, 1, 150, 0}));
        QCOMPARE(m_archive->database().integer("PRAGMA page_size"), 16384);
    }

    void aSpanBringsTheNearestBoxOnEachSide() {
        const VideoId id = m_archive->addVideo(walk("a"));
        QVERIFY((m_archive->tracklets(id, {{Frame(13), Frame(14)}}).at(0).span() == FrameSpan{Frame(12), Frame(18)}));
        QVERIFY((m_archive->tracklets(id, {{Frame(0), Frame(6)}}).at(0).span() == FrameSpan{Frame(0), Frame(12)}));
        QCOMPARE(m_archive->tracklets(id, {{Frame(13), Frame(14)}}).at(0).evidence.size(), 2U);
        QVERIFY(m_archive->tracklets(id, {{Frame(900), Frame(999)}}).empty());
    }

    void theSameContentAgainChangesNothingAndOtherContentIsRefused() {
        const VideoId id = m_archive->addVideo(walk("a"));
        m_archive->setVideoStart(id, UtcTime(std::chrono::hours(1)));
        const std::int64_t revision = m_archive->video(id)->revision;
        QVERIFY(m_archive->addVideo(walk("a")) == id);
        QVERIFY_THROWS_EXCEPTION(VideoConflict, m_archive->addVideo(walk("a", 149)));
        QCOMPARE(m_archive->video(id)->revision, revision);
        QCOMPARE(m_archive->counts().boxes, 150);
    }

    void otherEvidenceIsOtherContentAndNoEvidenceIsNot() {
        const VideoId id = m_archive->addVideo(walk("a"));
        TrackedVideo other = walk("a");
        other.tracklets[0].evidence[1].other = "5";
        QVERIFY_THROWS_EXCEPTION(VideoConflict, m_archive->addVideo(other));
        other.tracklets[0].evidence.clear();
        other.video.cameraMoves.pop_back();
        QVERIFY_THROWS_EXCEPTION(VideoConflict, m_archive->addVideo(other));
        other.video.cameraMoves.clear();
        QVERIFY(m_archive->addVideo(other) == id);
        QCOMPARE(m_archive->video(id)->cameraMoves.size(), 2U);
        m_archive->replaceVideo(other);
        QVERIFY(m_archive->video(id)->cameraMoves.empty() && m_archive->tracklets(id).at(0).evidence.empty());
    }

    void aMalformedVideoLeavesNothing() {
        TrackedVideo broken = walk("a");
        broken.tracklets[0].boxes.back().box.w = std::nan("");
        QVERIFY_THROWS_EXCEPTION(Error, m_archive->addVideo(broken));
        QVERIFY(m_archive->counts() == ArchiveCounts{});
    }

    void replacingKeepsMarksAndRemovingTakesThem() {
        const VideoId id = m_archive->addVideo(walk("a"));
        const std::int64_t revision = m_archive->video(id)->revision;
        m_archive->putMark(markOn("a"));
        m_archive->putMark(markOn("b"));
        m_archive->replaceVideo(walk("a", 3));
        QVERIFY((m_archive->counts(id) == ArchiveCounts{1, 1, 3, 1}));
        QVERIFY(m_archive->video(id)->revision != revision);
        m_archive->removeVideo(id);
        QVERIFY((m_archive->counts() == ArchiveCounts{0, 0, 0, 1}));
        for (const std::string table : {"boxes", "track_evidence", "camera_moves"}) {
            QCOMPARE(m_archive->database().integer("SELECT count(*) FROM " + table), 0);
        }
        QVERIFY(m_archive->addVideo(walk("a")) != id);
    }

    void markingAgainReplacesOnlyThatPersonsMark() {
        Mark mark = markOn("a");
        const MarkId first = m_archive->putMark(mark).id;
        mark.relevant = true;
        mark.note = "sure";
        const Mark second = m_archive->putMark(mark);
        QVERIFY(second.id == first && second.relevant && second.note == "sure");
        mark.author = "night";
        m_archive->putMark(mark);
        mark.purpose = MarkPurpose::Blind;
        m_archive->removeMark(m_archive->putMark(mark).id);
        reopen();
        QCOMPARE(m_archive->marks(mark.query).size(), 2U);
        QVERIFY(m_archive->marks().front() == second);
    }

    void renamingAQueryTakesItsMarks() {
        const Mark mark = m_archive->putMark(markOn("a"));
        m_archive->saveQuery({mark.query, R"({"name":"old"})"});
        m_archive->saveQuery({"taken", "{}"});
        QVERIFY_THROWS_EXCEPTION(Error, m_archive->renameQuery(mark.query, "taken"));
        m_archive->renameQuery(mark.query, "new");
        QVERIFY((m_archive->savedQuery("new") == SavedQuery{"new", R"({"name":"new"})"}));
        QCOMPARE(m_archive->marks("new").size(), 1U);
    }

    void editsMadeWithOtherProgramsChangeTheRevision() {
        const VideoId id = m_archive->addVideo(walk("a"));
        for (const char* sql : {"UPDATE boxes SET x = 5 WHERE frame = 6", "DELETE FROM boxes WHERE frame > 6",
                                "INSERT INTO boxes VALUES (1, 1000, 1, 1, 1, 1, 1, 0)", "DELETE FROM labels",
                                "UPDATE tracklet_classes SET class = 'car'", "UPDATE videos SET fps = 5",
                                "UPDATE track_evidence SET fact = 'hidden'", "DELETE FROM camera_moves"}) {
            const std::int64_t revision = m_archive->video(id)->revision;
            editFromOutside(m_archive->path(), sql);
            QVERIFY2(m_archive->video(id)->revision != revision, sql);
        }
        QCOMPARE(m_archive->counts().boxes, 3);
        QCOMPARE(m_archive->tracklets(id, {{Frame(999), Frame(1001)}}).size(), 1U);
    }

    void refusesStrangersAndNewerFormatsWithoutTouchingThem() {
        const QString newer = m_archive->path();
        m_archive.reset();
        editFromOutside(newer, "PRAGMA user_version = 99");
        const QString foreign = m_folder->path("foreign.db");
        editFromOutside(foreign, "CREATE TABLE t (x)");
        for (const QString& path : {newer, foreign, m_folder->write("notes.txt", QByteArray(5000, 'x'))}) {
            const QByteArray before = contentOf(path);
            const QString message = errorOf([&] { return Archive(path, Archive::Mode::CreateIfAbsent); });
            QVERIFY2(message.contains(path == newer ? "newer release" : "not a Stakeout archive"), qPrintable(message));
            QCOMPARE(contentOf(path), before);
        }
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 3);
    }

    void noArchiveIsMadeUnderTheNameOfASideFile() {
        const QString empty = m_folder->write("b-wal", {});
        QVERIFY(QFile::link(empty, m_folder->path("link")));
        const QStringList before = QDir(m_folder->path()).entryList();
        for (const char* name : {"b-journal", "b-wal", "b-SHM", "link"}) {
            QVERIFY(errorOf([&] {
                        return Archive(m_folder->path(name), Archive::Mode::CreateIfAbsent);
                    }).contains("another name"));
        }
        QCOMPARE(QDir(m_folder->path()).entryList(), before);
        QVERIFY(contentOf(empty).isEmpty());
    }

    void anArchiveThatHasTheNameOfASideFileIsSpared() {
        const QString path = m_archive->path();
        m_archive.reset();
        for (const auto& [opened, suffix] : {std::pair(path, "-journal"), {m_folder->path("new"), "-wal"}}) {
            QVERIFY(QFile::copy(path, opened + suffix));
            QVERIFY(errorOf([&] { return Archive(opened, Archive::Mode::CreateIfAbsent); }).contains("Rename"));
            QCOMPARE(contentOf(opened + suffix), contentOf(path));
        }
    }

    void aReadOnlyArchiveIsReadAndNotWritten() {
        const VideoId id = m_archive->addVideo(walk("a"));
        QFile::setPermissions(m_archive->path(), QFile::ReadOwner);
        reopen();
        QVERIFY(m_archive->isReadOnly());
        QCOMPARE(m_archive->tracklets(id).size(), 1U);
        QVERIFY(errorOf([&] { m_archive->putMark(markOn("a")); }).contains("read-only"));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
    }
};

STAKEOUT_TEST(ArchiveTest)
#include "archive_test.moc"

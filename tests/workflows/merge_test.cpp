#include "archive/archive.h"
#include "archive/database.h"
#include "query/query_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "workflows/lookup.h"
#include "workflows/marking.h"
#include "workflows/merge.h"
#include "workflows/queries.h"
#include "workflows/upkeep.h"

using namespace stakeout;
using namespace stakeout::workflows;

class MarkAndMergeTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;

    archive::Archive archiveWith(const QString& name, const QStringList& videos, double x = 1) const {
        archive::Archive archive(m_folder->path(name), archive::Archive::Mode::CreateIfAbsent);
        for (const QString& video : videos) {
            archive.addVideo({{.name = video, .camera = "gate", .fps = 10, .width = 99, .height = 99, .frames = 50},
                              {{.name = "1", .classes = {{"person"}}, .boxes = {{Frame(3), 0, {x, 2, 3, 4}}}}}});
        }
        return archive;
    }

    static query::Query queryFor(const QString& className, const QString& name = {}) {
        return {.name = name, .nodes = {{.id = NodeId(1), .name = "it", .className = className}}};
    }

    static Mark markAt(int hour, bool relevant, const QString& query = "meeting") {
        return {.query = query,
                .volume = {"a"},
                .relevant = relevant,
                .author = "day",
                .time = UtcTime(std::chrono::hours(hour))};
    }

    MergeReport merge(const QStringList& names, const MergeOptions& options = {}) const {
        QStringList paths;
        for (const QString& name : names) {
            paths.append(m_folder->path(name));
        }
        return mergeArchives(m_folder->path("all"), paths, options);
    }

private slots:
    void init() { m_folder.emplace(); }

    void markingUnderAFileSavesItsQuery() {
        archive::Archive archive = archiveWith("one", {"a"});
        const QString file = m_folder->write("lone car.json", query::queryToJson(queryFor("car")));
        const QByteArray header = "video,start_frame,end_frame,x,y,w,h,relevant\n";
        markFromFile(archive, resolveQuery(archive, file), m_folder->write("m.csv", header + "a,1,2,0,0,5,5,1\n"),
                     "day");
        QFile::remove(file);
        const query::Query saved = resolveQuery(archive, "Lone Car");
        QCOMPARE(saved.nodes.at(0).className, "car");
        QCOMPARE(markFromFile(archive, saved, m_folder->write("m.csv", header + "a,1,2,0,0,5,5,0\n"), "day").replaced,
                 1);

        const QString stray = m_folder->write("m.csv", header + "a,7,8,,,,,1\nelsewhere,1,2,,,,,1\n");
        QVERIFY(errorOf([&] { markFromFile(archive, saved, stray, "day"); }).contains("line 3"));
        QCOMPARE(archive.marks("lone car").size(), 1U);
        QVERIFY(!archive.marks()[0].relevant);
        QVERIFY(keepQueryForMarks(archive, queryFor("bus")) != keepQueryForMarks(archive, queryFor("bag")));
    }

    void removingSaysHowManyMarksWouldGo() {
        archive::Archive archive = archiveWith("one", {"a", "b"});
        archive.putMark(markAt(1, true));
        const VideoId video = requireVideo(archive, "a").id;
        QVERIFY(removalQuestion(archive, {video}).contains("1 mark"));
        removeVideos(archive.path(), {video});
        QVERIFY((archive.counts() == archive::ArchiveCounts{1, 1, 1, 0}));
    }

    void aMarkGetsInWhileManyVideosAreRemoved() {
        archive::Archive archive = archiveWith("one", {"a"});
        std::vector<VideoId> videos;
        videos.reserve(2500);
        archive::Transaction all(archive.database());
        for (int number = 0; number < 2500; ++number) {
            videos.push_back(
                archive.addVideo({{.name = QString::number(number), .camera = "gate", .fps = 10, .frames = 1}}));
        }
        all.commit();
        int marks = 0;
        const auto markMeanwhile = [&](double, const QString&) {
            archive.putMark(markAt(1, true, QString::number(++marks)));
        };
        removeVideos(archive.path(), videos, {.onStep = markMeanwhile});
        QVERIFY(marks > 2 && archive.counts().marks == marks && archive.counts().videos == 1);
    }

    void mergingBringsEverythingAndIsSafeToRepeat() {
        archive::Archive one = archiveWith("one", {"a", "b"});
        archive::Archive two = archiveWith("two", {"a", "c"});
        one.putMark(markAt(2, true));
        two.putMark(markAt(1, false));
        one.saveQuery({"mine", QString(query::queryToJson(queryFor("car", "mine")))});
        two.saveQuery({"mine", QString(query::queryToJson(queryFor("bus", "mine")))});
        two.putMark(markAt(1, true, "mine"));
        two.setCamera({"gate", "Asia/Tokyo", Seconds(3)});
        two.setZone({"gate", "door", {{0, 0}, {1, 0.5}}});
        two.setZone({"gate", "tree", {{0, 0}, {1, 0.5}, {0, 1}}, true});
        two.addEvents({{"meeting", {"c"}}});
        two.saveEvaluation({"first", "{}"});
        two.recordFailure({"/footage/broken.avi", "cut off"});
        QCOMPARE(merge({"one", "two"}).videosAdded, 3);

        const MergeReport again = merge({"two", "all", "one"});
        QCOMPARE(again.videosAdded + again.marksAdded + again.queriesAdded, 0);
        const archive::Archive all(m_folder->path("all"));
        QVERIFY((all.counts() == archive::ArchiveCounts{3, 3, 3, 2}));
        QVERIFY(all.marks("meeting").at(0).relevant);
        QCOMPARE(resolveQuery(all, "mine (2)").nodes.at(0).className, "bus");
        QCOMPARE(all.marks("mine (2)").size(), 1U);
        QVERIFY(all.cameras() == two.cameras() && all.zones() == two.zones() && all.events() == two.events());
        QVERIFY(all.evaluations() == two.evaluations() && all.failedFiles() == two.failedFiles());
    }

    void theLaterOfMarkingAndClearingHolds() {
        archive::Archive one = archiveWith("one", {"a"});
        // This mark was timed by a clock that is far ahead.
        const Mark mark = one.putMark(markAt(2'000'000, true));
        merge({"one"});
        archive::Archive all(m_folder->path("all"));
        all.removeMark(all.marks().at(0).id);
        QCOMPARE(merge({"one"}).marksAdded, 0);
        QVERIFY(all.marks().empty());
        QCOMPARE(mergeArchives(one.path(), {all.path()}).marksCleared, 1);
        QVERIFY(one.marks().empty());

        // Undoing a clearing puts the mark back with its first time.
        all.putMark(mark);
        QCOMPARE(merge({"one"}).marksCleared, 0);
        QCOMPARE(mergeArchives(one.path(), {all.path()}).marksAdded, 1);
        QVERIFY(one.marks().at(0).time == mark.time);
        const MergeReport again = merge({"one"});
        QCOMPARE(again.marksAdded + again.marksCleared, 0);
    }

    void aClearingFollowsItsQueryAndGivesWayToALaterMark() {
        archive::Archive one = archiveWith("one", {"a"});
        archiveWith("all", {"a"}).saveQuery({"mine", QString(query::queryToJson(queryFor("car", "mine")))});
        archive::Archive all(m_folder->path("all"));
        all.putMark(markAt(1, true, "mine"));
        one.saveQuery({"mine", QString(query::queryToJson(queryFor("bus", "mine")))});
        const MarkId id = one.putMark(markAt(1, true, "mine")).id;
        merge({"one"});
        one.removeMark(id);
        merge({"one"});
        QVERIFY(all.marks("mine").size() == 1 && all.marks("mine (2)").empty());

        archive::Archive two = archiveWith("two", {"a"});
        two.saveQuery(one.savedQueries().at(0));
        two.putMark(markAt(2'000'000, false, "mine"));
        merge({"two", "one"});
        QCOMPARE(all.marks("mine (2)").size(), 1U);
    }

    void evidenceAndCameraMovesComeWithTheirTracks() {
        for (const auto& [name, frame] : {std::pair<QString, Frame>{"one", Frame(3)}, {"two", Frame(4)}}) {
            archiveWith(name, {}).addVideo({{.name = "a",
                                             .fps = 10,
                                             .frames = 50,
                                             .path = "/footage/a.avi",
                                             .footageSha256 = "a",
                                             .detector = "motion",
                                             .cameraMoves = {{frame + 9, Frame(20)}}},
                                            {{.name = "1",
                                              .classes = {{"person"}},
                                              .boxes = {{frame, 0, {1, 2, 3, 4}}},
                                              .evidence = {{TrackEvidence::Fact::Hidden, {frame, frame}}}}}});
        }
        QCOMPARE(merge({"one", "two"}).videosUnchanged, 1);
        const archive::Archive all(m_folder->path("all"));
        const Video video = all.videos().at(0);
        QCOMPARE(video.cameraMoves.at(0).first.value, 12);
        QCOMPARE(all.tracklets(video.id).at(0).evidence.at(0).span.first.value, 3);
    }

    void otherFootageOfTheSameNameIsKeptUnderItsFolders() {
        for (const auto& [name, x] : {std::pair<QString, double>{"north", 1}, {"south", 7}}) {
            archive::Archive archive = archiveWith(name, {"a"}, x);
            archive.setFootage(requireVideo(archive, "a").id, "/footage/" + name + "/a.avi", name.toUtf8());
            archive.putMark(markAt(1, true));
        }
        merge({"north", "south", "south"});
        const archive::Archive all(m_folder->path("all"));
        QVERIFY((all.counts() == archive::ArchiveCounts{2, 2, 2, 2}));
        QCOMPARE(all.counts(requireVideo(all, "south-a").id).marks, 1);
    }

    void mergingRefusesOtherContentUnderOneName() {
        archiveWith("one", {"b"});
        archiveWith("two", {"a", "b"}, 7);
        QVERIFY_THROWS_EXCEPTION(archive::VideoConflict, merge({"one", "two"}));
        QCOMPARE(archive::Archive(m_folder->path("all")).counts().videos, 1);
        QCOMPARE(merge({"two"}, {.replace = true}).videosAdded, 2);
    }
};

STAKEOUT_TEST(MarkAndMergeTest)
#include "merge_test.moc"

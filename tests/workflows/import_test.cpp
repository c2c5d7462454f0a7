#include "archive/archive.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "workflows/export.h"
#include "workflows/import.h"
#include "workflows/lookup.h"
#include "workflows/overview.h"
#include "workflows/upkeep.h"

#include <QBuffer>
#include <QJsonArray>

using namespace stakeout;
using namespace stakeout::workflows;

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;
    QStringList m_notices;
    const QByteArray m_header = "video,frame,track,class,score,x,y,w,h\n";
    const QByteArray m_rowsOfA =
        "a,0,007,car,0.25,0.1,-3,1e-07,0\na,0,x y,person,1,5,6,7,8\na,6,007,truck,93.5,1,2,3,4\n";
    const QByteArray m_rowsOfB = "\"b, \"\"門\"\"\",9,1,bag,1,0.30000000000000004,2,300,4\n";
    const QByteArray m_list = "video,camera,fps,width,height,frames,start\n"
                              "a,gate,29.97,640,480,100,2018-03-05T13:10:00.250\n"
                              "\"b, \"\"門\"\"\",yard,5,320,240,50,\n"
                              "quiet,gate,29.97,640,480,100,2018-03-05T14:00:00\n";

    QString archive() const { return m_folder->path("a.stakeout"); }

    ImportReport importText(const QByteArray& content, const ImportOptions& options) {
        return importTracks(archive(), {m_folder->write("in/tracks.csv", content)}, options,
                            {.onNotice = [this](const QString& notice) { m_notices.append(notice); }});
    }

    ImportOptions listed() const { return {.videosCsv = m_folder->write("list.csv", m_list)}; }

    QByteArray exported(const ExportOptions& options = {}) const {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        exportArchive(archive::Archive(archive()), buffer, options);
        return buffer.data();
    }

private slots:
    void init() {
        m_folder.emplace();
        m_notices.clear();
    }

    void exportGivesBackWhatWasImportedWhateverTheOrderOfRows() {
        QByteArrayList rows = m_rowsOfA.chopped(1).split('\n');
        importText(m_header + rows[2] + '\n' + m_rowsOfB + rows[1] + '\n' + rows[0], listed());
        QCOMPARE(exported(), m_header + m_rowsOfA + m_rowsOfB);
        QCOMPARE(exported({.format = "videos"}), m_list);
        QCOMPARE(importText(exported(), listed()).videosUnchanged, 3);

        const QJsonObject overview = overviewOf(archive::Archive(archive()));
        QVERIFY(overview["videos"] == 3 && overview["tracklets"] == 3 && overview["boxes"] == 4);
        QCOMPARE(overview["recording_gaps"][0]["camera"], "gate");
    }

    void aRateAloneIsEnoughAndNoneIsAskedFor() {
        QVERIFY_THROWS_EXCEPTION(ImportNeedsRate, importText(m_header + m_rowsOfA, {}));
        QVERIFY_THROWS_EXCEPTION(ImportNeedsFormat, importText("what is this?", {}));
        QVERIFY(!QFile::exists(archive()));
        QCOMPARE(importText(m_header + m_rowsOfA + m_rowsOfB, {.fps = 10}).videosAdded, 2);
        const Video video = archive::Archive(archive()).videos().at(0);
        QVERIFY(video.width == 12 && video.height == 14 && video.frames == 7 && video.fps == 10);
    }

    void otherContentUnderAKnownNameAddsNothingUnlessItMayReplace() {
        importText(m_header + m_rowsOfA, {.fps = 10});
        archive::Archive(archive()).putMark({.query = "q", .volume = {"a"}});
        const QByteArray changed = m_header + m_rowsOfB + "a,0,1,car,1,1,1,1,1\n";
        QVERIFY_THROWS_EXCEPTION(archive::VideoConflict, importText(changed, {.fps = 10}));
        QCOMPARE(exported(), m_header + m_rowsOfA);
        importText(changed, {.fps = 10, .replace = true});
        QVERIFY((archive::Archive(archive()).counts() == archive::ArchiveCounts{2, 2, 2, 1}));
    }

    void oneListServesSeveralImports() {
        importText(m_header + m_rowsOfA, listed());
        importText(m_header + m_rowsOfB, listed());
        QCOMPARE(exported(), m_header + m_rowsOfA + m_rowsOfB);
    }

    void aBadRowAnywhereLeavesTheArchiveAsItWas() {
        importText(m_header + m_rowsOfB, {.fps = 10});
        QByteArray good = m_header;
        for (int video = 0; video < 100; ++video) {
            good += QByteArray::number(video) + ",0,1,car,1,1,1,1,1\n";
        }
        for (const char* row :
             {"c,1,1,car,1,x,1,1,1", "c,999999999,1,car,1,1,1,1,1", "c,1,1,car,1,1,1,1,1\nc,1,1,car,1,2,1,1,1"}) {
            QVERIFY_THROWS_EXCEPTION(Error, importText(good + row, {.fps = 10}));
            QCOMPARE(archive::Archive(archive()).counts().videos, 1);
        }
    }

    void detectionsAreTracked() {
        QByteArray rows = "frame,class,score,x,y,w,h\n";
        for (int frame = 0; frame < 40; ++frame) {
            rows += QString("%1,person,0.9,%2,50,20,60\n%1,car,0.9,%3,300,90,40\n")
                        .arg(frame)
                        .arg(2 * frame)
                        .arg(500 - 3 * frame)
                        .toUtf8();
        }
        QCOMPARE(importText(rows, {.fps = 10}).tracklets, 2);
        QCOMPARE(exported({.format = "mot", .className = "vehicle"}).count('\n'), 40);
    }

    void avaBoxesAreLinkedAndKeepTheirActions() {
        const ImportReport report = importText("f,4,0.1,0.1,0.4,0.9,70,1.0\nf,4,0.6,0.1,0.9,0.9,11,1.0\n"
                                               "f,8,0.1,0.1,0.41,0.9,70,1.0\nf,8,0.1,0.1,0.41,0.9,72,1.0\n",
                                               {});
        QVERIFY(report.boxes == 3 && report.tracklets == 2);
        const archive::Archive stored(archive());
        const Tracklet first = std::ranges::max(stored.tracklets(stored.videos().at(0).id), {},
                                                [](const Tracklet& t) { return t.boxes.size(); });
        QVERIFY(
            (first.labels == std::vector<Label>{{"hug", {Frame(60), Frame(300)}}, {"kiss", {Frame(180), Frame(300)}}}));
    }

    void motGoesOutAsItCameIn() {
        const QByteArray rows =
            "1,4636,253.01,218.65,29.5,89.14,1,-1,-1,-1\n2,4636,258,213.63,41.1,97.87,0.5,-1,-1,-1\n";
        importText(rows, {.fps = 7});
        QCOMPARE(exported({.format = "mot"}), rows);
        importText(rows, {.fps = 7, .name = "again"});
        QVERIFY(errorOf([&] { exported({.format = "mot"}); }).contains("--video"));
    }

    void attachedFootageGivesTheTimingAndIsFoundAgainByContent() {
        QVERIFY(runTool(m_folder->path(), "ff -f lavfi -i testsrc=s=64x48:r=10:d=1 -c:v mjpeg yard.avi").succeeded);
        m_folder->write("in/seqinfo.ini", "[Sequence]\nframeRate=7\n");
        importText("1,1,1,1,5,5,1,-1,-1,-1\n15,1,1,1,5,5,1,-1,-1,-1\n", {.footage = m_folder->path("yard.avi")});
        const Video video = archive::Archive(archive()).videos().at(0);
        QVERIFY(video.name == "yard" && video.fps == 10 && video.width == 64 && video.frames == 15);
        QCOMPARE(m_notices.filter("assume 7 frames").size(), 1);
        QCOMPARE(m_notices.filter("past its last frame").size(), 1);

        QVERIFY(runTool(m_folder->path(), "mkdir -p x/y; mv yard.avi x/y/new.avi; echo other > x/yard.avi").succeeded);
        QCOMPARE(videosWithMissingFootage(archive::Archive(archive())).size(), 1U);
        QCOMPARE(relinkFootage(archive(), {m_folder->path("x")}).relinked, QStringList{"yard"});
        QCOMPARE(archive::Archive(archive()).videos().at(0).path, m_folder->path("x/y/new.avi"));
    }

    void aFolderBringsItsListAndItsEvents() {
        const QByteArray events = "video,activity,start_frame,end_frame,x,y,w,h\na,meeting,1,5,,,,\n";
        m_folder->write("in/tracks.csv", m_header + m_rowsOfA);
        m_folder->write("in/videos.csv", m_list);
        m_folder->write("in/events.csv", events);
        m_folder->write("in/notes.txt", "nothing to see");
        importTracks(archive(), {m_folder->path("in")}, {.timeZone = "Europe/Paris"});
        QCOMPARE(exported({.format = "events"}), events);
        QVERIFY(exported({.format = "videos", .video = "a"}).contains("T12:10:00.250"));
        archive::Archive stored(archive());
        QCOMPARE(requireCamera(stored, "gate").timeZone, "Europe/Paris");
        correctVideo(stored, "a", {}, "2020-07-01 12:00");
        QVERIFY(exported({.format = "videos", .video = "a"}).contains("2020-07-01T10:00:00"));
    }
};

STAKEOUT_TEST(ImportTest)
#include "import_test.moc"

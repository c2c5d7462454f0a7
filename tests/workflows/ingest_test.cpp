#include "workflows/ingest.h"

#include "archive/archive.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"
#include "workflows/ingest_preview.h"
#include "workflows/ingest_sources.h"

using namespace stakeout;
using namespace stakeout::workflows;
using Outcome = IngestedFile::Outcome;

class IngestTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_archive = m_folder->path("a.stakeout");
    }

    void aBadFileDoesNotStopTheRestAndFinishedOnesAreSkipped() {
        walk("in/a.mp4", Qt::red);
        const QString bad = m_folder->write("in/b.mp4", "not a video");
        walk("in/c.mp4", Qt::green);
        const IngestReport first = run({"in"});
        QCOMPARE(first.count(Outcome::Done), 2);
        QVERIFY(first.files[1].outcome == Outcome::Failed && first.files[1].reason.contains("b.mp4"));
        const archive::Archive archive(m_archive);
        QCOMPARE(archive.failedFiles().at(0).path, bad);
        const Video video = *archive.videoNamed("a");
        QCOMPARE(video.detector, "motion");
        QVERIFY(video.startSource == StartSource::Assumed);
        const Tracklet walker = archive.tracklets(video.id).at(0);
        QCOMPARE(walker.likeliestClass(), "person");
        QVERIFY(!walker.appearance.empty() && !walker.labels.empty() && !walker.descriptor.values.empty());

        walk("in/b.mp4", Qt::yellow);
        const IngestReport second = run({"in"});
        QCOMPARE(second.count(Outcome::Skipped), 2);
        QCOMPARE(second.count(Outcome::Done), 1);
        QCOMPARE(archive.videoNamed("a")->revision, video.revision);
        QVERIFY(archive.failedFiles().empty());
    }

    void otherContentIsNeverSkippedOrOverwrittenUnasked() {
        walk("gate/1.mp4", Qt::red);
        walk("yard/1.mp4", Qt::green);
        QCOMPARE(run({"gate", "yard"}).files.at(1).video, "yard-1");
        archive::Archive archive(m_archive);
        archive.putMark({.query = "q", .volume = {"1", {Frame(2), Frame(9)}}, .relevant = true, .author = "someone"});
        const QByteArray before = archive.videoNamed("1")->footageSha256;
        walk("gate/1.mp4", Qt::yellow);
        QVERIFY(run({"gate"}).files.at(0).reason.contains("--replace"));
        QCOMPARE(archive.videoNamed("1")->footageSha256, before);
        QCOMPARE(run({"gate"}, {.replace = true}).count(Outcome::Done), 1);
        QVERIFY(archive.videoNamed("1")->footageSha256 != before);
        QCOMPARE(archive.counts().videos, 3);
        QVERIFY(archive.marks().at(0).volume.video.startsWith("1~"));
    }

    void cancellingKeepsWhatWasFinished() {
        walk("in/a.mp4", Qt::red);
        walk("in/b.mp4", Qt::green);
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double share, const QString&) {
                                    if (share > 0.7) {
                                        stop.request_stop();
                                    }
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, run({"in"}, {}, progress));
        QCOMPARE(archive::Archive(m_archive).counts().videos, 1);
        QVERIFY(archive::Archive(m_archive).failedFiles().empty());
    }

    void aRecordersFilesFormOneRecording() {
        walk("in/ch01_20240311112000.mp4", Qt::red);
        walk("in/ch01_20240311112004.mp4", Qt::green);
        run({"in"}, {.timeZone = "Europe/Berlin"});
        const std::vector<Video> videos = archive::Archive(m_archive).videos();
        QCOMPARE(recordingsOf(videos).size(), 1U);
        using namespace std::chrono;
        QVERIFY(videos[0].start == sys_days(2024y / 3 / 11) + 10h + 20min);
    }

    void segmentsAreTrackedAsOneFileIs() {
        const auto film = [](QPainter& painter, double t) {
            paintToyPerson(painter, toyPersonAt(20 + 30 * std::min(t, 3.0) + 30 * std::max(0.0, t - 9), 70), Qt::red);
        };
        writeToyVideo(m_folder->path("film.mp4"), 12, film, {256, 96});
        runTool(m_folder->path(), "mkdir in; ff -i film.mp4 -g 12 -sc_threshold 0 -qp 10 whole.mp4;"
                                  "ff -i whole.mp4 -c copy -f segment -segment_time 4 -segment_time_delta 1 "
                                  "-reset_timestamps 1 %d.mp4; mv 0.mp4 in/a_20240311112000.mp4;"
                                  "mv 1.mp4 in/a_20240311112004.mp4");
        run({"whole.mp4", "in"});
        QVERIFY(QDir(m_folder->path()).rename("2.mp4", "in/a_20240311112008.mp4"));
        QCOMPARE(run({"in"}).count(Outcome::Done), 1);
        const archive::Archive archive(m_archive);
        std::map<QString, std::vector<TrackBox>> joined;
        for (int first = 0; const Video& video : archive.videos()) {
            QCOMPARE(archive.tracklets(video.id).size(), 1U);
            for (const Tracklet track = archive.tracklets(video.id).at(0); TrackBox box : track.boxes) {
                box.frame = box.frame + (video.camera == "a" ? first : 0);
                joined[video.camera].push_back(box);
            }
            first += video.frames;
        }
        QVERIFY(joined.at("a").size() > 65 && joined.at("a") == joined.at("whole"));
    }

    void aReelGoesWholeToOneShard() {
        walk("in/gate_20240311112000.mp4", Qt::red);
        walk("in/gate_20240311112004.mp4", Qt::green);
        walk("in/gate_20240311112008.mp4", Qt::blue);
        walk("in/gate_20240311112500.mp4", Qt::yellow);
        QCOMPARE(run({"in"}, {.shard = {1, 2}}).files.size(), 3U);
        QCOMPARE(run({"in"}, {.shard = {2, 2}}).files.size(), 1U);
    }

    void noTrackRunsAcrossAPause_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("paused.mp4") << "ff -i a.mp4 -vf 'setpts=PTS+gte(N\\,24)*4/TB' -fps_mode passthrough paused.mp4";
        QTest::newRow("leapt.ts") << "ff -i a.mp4 -t 4 1.ts; ff -ss 4 -i a.mp4 -output_ts_offset 600 2.ts;"
                                     "cat 1.ts 2.ts >leapt.ts";
    }
    void noTrackRunsAcrossAPause() {
        QFETCH(QString, command);
        writeToyVideo(m_folder->path("a.mp4"), 8, [](QPainter& painter, double t) {
            paintToyPerson(painter, toyPersonAt(20 + 30 * t, 120), Qt::red);
        });
        runTool(m_folder->path(), command);
        run({QTest::currentDataTag()});
        const archive::Archive archive(m_archive);
        const std::vector<Tracklet> tracks = archive.tracklets(archive.videos().at(0).id);
        QCOMPARE(tracks.size(), 2U);
        QCOMPARE(tracks[0].span().last.value, 23);
        QCOMPARE(tracks[1].span().first.value, 24);
    }

    void theUsersStartRunsOnThroughTheFiles() {
        walk("in/part10.mp4", Qt::green);
        walk("in/part9.mp4", Qt::red);
        const UtcTime start(std::chrono::hours(480'000));
        run({"in"}, {.camera = "gate", .start = start});
        const Video later = *archive::Archive(m_archive).videoNamed("part10");
        QCOMPARE(later.camera, "gate");
        QVERIFY(later.start == start + std::chrono::seconds(4) && later.startSource == StartSource::User);
    }

    void imagesNeedARate() {
        QDir().mkpath(m_folder->path("stills"));
        for (int i = 8; i < 12; ++i) {
            QVERIFY(toyGround({64, 48}).save(m_folder->path(QString("stills/%1.png").arg(i))));
        }
        QVERIFY(run({"stills"}).files.at(0).needsRate);
        QCOMPARE(run({"stills"}, {.fps = 1.5}).count(Outcome::Done), 1);
        QCOMPARE(archive::Archive(m_archive).videoNamed("stills")->frames, 4);
    }

    void shardsShareTheFilesOut() {
        walk("in/a.mp4", Qt::red);
        walk("in/b.mp4", Qt::green);
        QStringList names;
        for (int number = 1; number <= 3; ++number) {
            for (const IngestedFile& file : run({"in"}, {.shard = {number, 3}}).files) {
                names.append(file.video);
            }
        }
        QCOMPARE(names, QStringList({"a", "b"}));
    }

    void withNoModelItSaysSoAndUsesMotion() {
        QString notice;
        const IngestReport report =
            ingest(m_archive, {walk("a.mp4", Qt::red)}, {}, {.onNotice = [&](const QString& text) { notice = text; }});
        QCOMPARE(report.detector, "motion");
        QVERIFY(notice.contains("YOLOX-S") && notice.contains("motion detector"));
    }

    void aWrongPathOrDetectorMakesNoArchive() {
        QVERIFY(errorOf([&] { run({"absent.mp4"}); }).contains("absent.mp4"));
        m_folder->write("empty/notes.txt", "nothing");
        QVERIFY(errorOf([&] { run({"empty"}); }).contains("no videos"));
        QVERIFY(errorOf([&] {
                    ingest(m_archive, {walk("a.mp4", Qt::red)}, {.detector = "absent.onnx"});
                }).contains("absent.onnx"));
        QVERIFY(!QFile::exists(m_archive));
    }

    void anUnchangedFileIsNotReadAgain() {
        const QString path = walk("in/a.mp4", Qt::red);
        run({"in"});
        // Were it hashed again, this would show as other content.
        archive::Archive archive(m_archive);
        const QByteArray other(32, 'x');
        archive.setFootage(archive.videoNamed("a")->id, path, other);
        archive.setFootageFile(path, {archive.footageFiles().at(path).stamp, other});
        QCOMPARE(run({"in"}).count(Outcome::Skipped), 1);
        m_folder->write("in/a.mp4", contentOf(path) + "more");
        QCOMPARE(run({"in"}).count(Outcome::Failed), 1);
    }

    void linkedFoldersAreEnteredOnce() {
        m_folder->write("in/gate/a.mp4", "x");
        m_folder->write("disk/b.mp4", "x");
        QVERIFY(QFile::link(m_folder->path("disk"), m_folder->path("in/yard")));
        QVERIFY(QFile::link(m_folder->path("in/gate"), m_folder->path("in/alias")));
        QVERIFY(QFile::link(m_folder->path("in"), m_folder->path("disk/loop")));
        const std::vector<FootageSource> found = findFootage({m_folder->path("in")});
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].path, m_folder->path("in/gate/a.mp4"));
    }

    void aRecordersCopiesAndUnfinishedFilesAreLeftOut() {
        for (const char* name : {"1/3/3-video.mp4", "1/3/00001-capture.jpg", "1/3/00002-capture.jpg",
                                 "1/4/incomplete.mp4", "2/5/00001-capture.jpg", "2/5/00002-capture.jpg",
                                 "clips/previews/gate/1703174400.07-1703178000.01.mp4", "clips/1.jpg", "clips/2.jpg"}) {
            m_folder->write(QString("in/") + name, "x");
        }
        const std::vector<FootageSource> found = findFootage({m_folder->path("in")});
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0].path.endsWith("3-video.mp4") && found[1].path.endsWith("2/5"));
    }

    void aZoneGivenLaterCorrectsEarlierFilesEvenIfTheyHaveGone() {
        const QString first = walk("in/gate_20240711112000.mp4", Qt::red);
        run({"in"});
        QVERIFY(QFile::remove(first));
        walk("in/gate_20240711112004.mp4", Qt::green);
        run({"in"}, {.timeZone = "Europe/Paris"});
        QCOMPARE(starts(), "09:20:00 09:20:04");
    }

    void theRepeatedHourIsToldByTheNeighbours() {
        walk("in/gate_20241103005958.mp4", Qt::red);
        walk("in/gate_20241103010002.mp4", Qt::green);
        walk("in/gate_20241103015956.mp4", Qt::blue);
        walk("in/gate_20241103020000.mp4", Qt::yellow);
        run({"in"}, {.timeZone = "America/New_York"});
        QCOMPARE(starts(), "04:59:58 05:00:02 06:59:56 07:00:00");
    }

    void theUsersStartSurvivesRotationAndStopsAtAnUnreadableFile() {
        const QString first = walk("in/gate_001.mp4", Qt::red);
        walk("in/gate_002.mp4", Qt::green);
        const IngestOptions options{.start = UtcTime(std::chrono::days(20'000))};
        run({"in"}, options);
        QVERIFY(QFile::remove(first));
        walk("in/gate_003.mp4", Qt::blue);
        m_folder->write("in/gate_004.mp4", "cut off");
        walk("in/gate_005.mp4", Qt::yellow);
        run({"in"}, options);
        QCOMPARE(starts(), "00:00:00 00:00:04 00:00:08 00:00:16?");
    }

    void aCorrectedCameraKeepsItsNameAndANamesakeGetsAnother() {
        walk("north/ch01_20240311112000.mp4", Qt::red);
        run({"north"}, {.cameraNames = {{"ch01", "gate"}}});
        walk("north/ch01_20240311112004.mp4", Qt::green);
        walk("south/ch01_20240311112000.mp4", Qt::blue);
        run({"south"});
        run({"north"});
        QStringList cameras;
        for (const Video& video : archive::Archive(m_archive).videos()) {
            cameras << video.camera;
        }
        QCOMPARE(cameras, QStringList({"gate", "gate", "south-ch01"}));
    }

    void aPreviewShowsGapsAndChangesNothing() {
        walk("in/gate_20240311112000.mp4", Qt::red);
        walk("in/gate_20240311112104.mp4", Qt::green);
        const CameraPreview gate = previewIngest(m_archive, {m_folder->path("in")}).cameras.at(0);
        QCOMPARE(gate.timeText(gate.to), "2024-03-11 11:21:08 UTC");
        QVERIFY(gate.files == 2 && gate.gaps == 1 && gate.missing == Seconds(60));
        QVERIFY(!QFile::exists(m_archive));
    }

private:
    /// In order of name, with a question mark after one that is assumed.
    QString starts() const {
        QStringList times;
        for (const Video& video : archive::Archive(m_archive).videos()) {
            times
                << QDateTime::fromMSecsSinceEpoch(video.start->time_since_epoch().count(), Qt::UTC).time().toString() +
                       (video.startSource == StartSource::Assumed ? "?" : "");
        }
        return times.join(' ');
    }

    QString walk(const QString& name, const QColor& top) {
        return writeToyVideo(
            m_folder->write(name, {}), 4,
            [&](QPainter& painter, double t) { paintToyPerson(painter, toyPersonAt(20 + 30 * t, 70), top); },
            {192, 96});
    }

    IngestReport run(QStringList names, IngestOptions options = {}, const Progress& progress = {}) {
        for (QString& name : names) {
            name = m_folder->path(name);
        }
        options.detector = motionDetectorName;
        return ingest(m_archive, names, options, progress);
    }

    std::unique_ptr<ScratchFolder> m_folder;
    QString m_archive;
};

STAKEOUT_TEST(IngestTest)
#include "ingest_test.moc"
